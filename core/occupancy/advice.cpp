#include "core/occupancy/advice.h"

#include <algorithm>

#include "core/occupancy/staircase.h"

namespace warpglass {

Suggestion suggest(const Gpu& gpu, const Demand& demand, std::optional<int> max_block) {
    const int largest = std::min(max_block.value_or(gpu.arch.max_threads_per_block), gpu.arch.max_threads_per_block);
    Suggestion best;
    int most_threads = 1;
    for (int aligned = warp_size; aligned < largest + warp_size; aligned += warp_size) {
        const int size = std::min(aligned, largest);
        const int blocks = blocks_per_sm(gpu.arch, moved(demand, Axis::Threads, size));
        if (blocks * size < most_threads) continue;
        if (blocks * size > most_threads) best.ties.clear();
        most_threads = blocks * size;
        best.block_size = size;
        best.min_grid_size = blocks * gpu.timing.sms;
        best.occupancy = share(blocks * aligned / warp_size, gpu.arch.warp_slots());
        best.ties.push_back(size);
    }
    return best;
}

std::optional<int> most_dynamic_smem(const Architecture& arch, const Demand& demand, int blocks) {
    std::optional<int> most;
    for (const Tread& tread : staircase(arch, demand, Axis::SharedMemory)) {
        if (tread.blocks >= blocks && tread.last >= demand.static_smem) most = tread.last - demand.static_smem;
    }
    return most;
}

std::optional<Refusal> grid_refusal(const Architecture& arch, Dim3 grid) {
    constexpr int longest_side = 65535;
    int side = std::max(grid.y, grid.z);
    if (arch.major == 2) side = std::max(side, grid.x);  // Kepler lifted the limit on x
    if (side <= longest_side) return std::nullopt;
    return Refusal{Obstacle::GridShape, side, longest_side};
}

Waves waves(std::int64_t grid_blocks, int blocks_per_sm, int sms) {
    const std::int64_t per_wave = std::int64_t{blocks_per_sm} * sms;
    if (per_wave == 0) return {};
    return {per_wave, share(grid_blocks, per_wave), grid_blocks % per_wave};
}

}  // namespace warpglass
