#pragma once

#include "core/gpu/architecture.h"

namespace warpglass {

/// The timing figures that a generation's cards share. The names are Timing's, and docs/model.md gives the sources.
struct Generation {
    int first_sm = 0;  ///< The row holds from this compute capability, as in 86, up to the next row's.
    int fp32_latency = 0;
    int shared_latency = 0;
    int l1_latency = 0;
    int l2_latency = 0;
    int l2_far_latency = 0;
    int dram_latency = 0;
    int lsu_interval = 1;
    double l2_bytes_per_sm_cycle = 0;
    double l2_write_cost = 1;
    int dram_burst_sectors = 1;
    int block_interval = 0;
    int block_turnaround = 0;
    double tensor_interval = 0;  ///< For one 16x8x16 step on halves.
    double launch_us = 0;
};

const Generation& generation_of(const Architecture& arch);

}  // namespace warpglass
