#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/gpu/gpu.h"
#include "core/occupancy/occupancy.h"

namespace warpglass {

struct Suggestion {
    int block_size = 0;  ///< 0 when no size launches.
    int min_grid_size = 0;
    double occupancy = 0;
    std::vector<int> ties;  ///< Every size with as many resident threads, ascending.
};

/// What `cudaOccupancyMaxPotentialBlockSize` gives: the most resident threads, and the largest block on a tie.
Suggestion suggest(const Gpu& gpu, const Demand& demand, std::optional<int> max_block = std::nullopt);

/// The most dynamic shared memory per block with which `blocks` stay resident; unset when they never fit.
std::optional<int> most_dynamic_smem(const Architecture& arch, const Demand& demand, int blocks);

/// Why a grid of this shape can't launch, if it can't.
std::optional<Refusal> grid_refusal(const Architecture& arch, Dim3 grid);

struct Waves {
    std::int64_t blocks_per_wave = 0;
    double count = 0;
    std::int64_t tail_blocks = 0;  ///< In a last wave that isn't full; else 0.
};

Waves waves(std::int64_t grid_blocks, int blocks_per_sm, int sms);

}  // namespace warpglass
