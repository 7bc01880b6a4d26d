#include "core/execution/warp_formation.h"

#include "core/support/bits.h"

namespace warpglass {
namespace {

int even_first(Dim3 block, int block_lane) {
    const int even_threads = divide_up(static_cast<int>(block.count()), 2);
    return block_lane < even_threads ? 2 * block_lane : 2 * (block_lane - even_threads) + 1;
}

int by_column(Dim3 block, int block_lane) {
    const Dim3 turned = Dim3{block.y, block.x, block.z}.position_of(block_lane);
    return (turned.z * block.y + turned.x) * block.x + turned.y;
}

}  // namespace

int thread_in_lane(WarpFormation formation, Dim3 block, int block_lane) {
    switch (formation) {
        case WarpFormation::EvenFirst: return even_first(block, block_lane);
        case WarpFormation::ByColumn: return by_column(block, block_lane);
        case WarpFormation::InOrder:
        case WarpFormation::Count: break;
    }
    return block_lane;
}

}  // namespace warpglass
