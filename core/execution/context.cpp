#include "core/execution/context.h"

namespace warpglass {

Fault Context::fault(FaultKind kind, int lane) const { return fault_at(kind, grid, warp, pc, lane); }

Fault fault_at(FaultKind kind, const Grid& grid, const Warp& warp, int pc, int lane) {
    const int thread = warp.index * warp_size + lane;
    return {.kind = kind,
            .pc = pc,
            .place = grid.kernel->place_of(pc),
            .block = warp.block->index,
            .thread = grid.thread_index(thread),
            .block_id = warp.block->id,
            .thread_id = thread};
}

}  // namespace warpglass
