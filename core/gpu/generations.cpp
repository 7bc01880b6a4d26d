#include "core/gpu/generations.h"

#include <array>

namespace warpglass {
namespace {

// clang-format off
constexpr auto generations = std::to_array<Generation>({
    // Fermi
    {.first_sm = 20, .fp32_latency = 11, .shared_latency = 32, .l1_latency = 39, .l2_latency = 181,
     .l2_far_latency = 0, .dram_latency = 299, .lsu_interval = 1, .l2_bytes_per_sm_cycle = 24,
     .l2_write_cost = 1, .dram_burst_sectors = 1, .block_interval = 1, .block_turnaround = 1,
     .tensor_interval = 16, .launch_us = 5},
    // Kepler
    {.first_sm = 30, .fp32_latency = 11, .shared_latency = 26, .l1_latency = 35, .l2_latency = 200,
     .l2_far_latency = 0, .dram_latency = 303, .lsu_interval = 1, .l2_bytes_per_sm_cycle = 24,
     .l2_write_cost = 1, .dram_burst_sectors = 1, .block_interval = 100, .block_turnaround = 300,
     .tensor_interval = 16, .launch_us = 4},
    // Maxwell and Pascal
    {.first_sm = 50, .fp32_latency = 6, .shared_latency = 24, .l1_latency = 82, .l2_latency = 216,
     .l2_far_latency = 0, .dram_latency = 375, .lsu_interval = 1, .l2_bytes_per_sm_cycle = 22,
     .l2_write_cost = 1, .dram_burst_sectors = 1, .block_interval = 100, .block_turnaround = 300,
     .tensor_interval = 16, .launch_us = 3},
    // Volta
    {.first_sm = 70, .fp32_latency = 4, .shared_latency = 19, .l1_latency = 28, .l2_latency = 212,
     .l2_far_latency = 0, .dram_latency = 434, .lsu_interval = 1, .l2_bytes_per_sm_cycle = 22.5,
     .l2_write_cost = 1.5, .dram_burst_sectors = 2, .block_interval = 100, .block_turnaround = 300,
     .tensor_interval = 4, .launch_us = 2},
    // Turing
    {.first_sm = 75, .fp32_latency = 4, .shared_latency = 23, .l1_latency = 32, .l2_latency = 188,
     .l2_far_latency = 0, .dram_latency = 472, .lsu_interval = 2, .l2_bytes_per_sm_cycle = 19,
     .l2_write_cost = 1, .dram_burst_sectors = 1, .block_interval = 100, .block_turnaround = 300,
     .tensor_interval = 4, .launch_us = 2},
    // Ampere, A100
    {.first_sm = 80, .fp32_latency = 4, .shared_latency = 29, .l1_latency = 33, .l2_latency = 205,
     .l2_far_latency = 200, .dram_latency = 552, .lsu_interval = 1, .l2_bytes_per_sm_cycle = 36,
     .l2_write_cost = 1.9, .dram_burst_sectors = 2, .block_interval = 208, .block_turnaround = 310,
     .tensor_interval = 2, .launch_us = 2},
    // Ampere, GeForce and its kin
    {.first_sm = 86, .fp32_latency = 4, .shared_latency = 29, .l1_latency = 33, .l2_latency = 250,
     .l2_far_latency = 0, .dram_latency = 552, .lsu_interval = 2, .l2_bytes_per_sm_cycle = 19,
     .l2_write_cost = 1, .dram_burst_sectors = 1, .block_interval = 103, .block_turnaround = 330,
     .tensor_interval = 4, .launch_us = 1.45},
    // Ada
    {.first_sm = 89, .fp32_latency = 4, .shared_latency = 30, .l1_latency = 34, .l2_latency = 273,
     .l2_far_latency = 0, .dram_latency = 600, .lsu_interval = 2, .l2_bytes_per_sm_cycle = 15.5,
     .l2_write_cost = 1, .dram_burst_sectors = 1, .block_interval = 185, .block_turnaround = 500,
     .tensor_interval = 4, .launch_us = 1.15},
    // Hopper
    {.first_sm = 90, .fp32_latency = 4, .shared_latency = 29, .l1_latency = 33, .l2_latency = 280,
     .l2_far_latency = 200, .dram_latency = 680, .lsu_interval = 1, .l2_bytes_per_sm_cycle = 36,
     .l2_write_cost = 1.9, .dram_burst_sectors = 2, .block_interval = 158, .block_turnaround = 350,
     .tensor_interval = 1.5, .launch_us = 1.8},
    // Blackwell, B200
    {.first_sm = 100, .fp32_latency = 4, .shared_latency = 34, .l1_latency = 40, .l2_latency = 295,
     .l2_far_latency = 200, .dram_latency = 860, .lsu_interval = 1, .l2_bytes_per_sm_cycle = 36,
     .l2_write_cost = 1.9, .dram_burst_sectors = 2, .block_interval = 158, .block_turnaround = 350,
     .tensor_interval = 1, .launch_us = 1.8},
    // Blackwell, GeForce and its kin
    {.first_sm = 110, .fp32_latency = 4, .shared_latency = 34, .l1_latency = 44, .l2_latency = 360,
     .l2_far_latency = 0, .dram_latency = 936, .lsu_interval = 2, .l2_bytes_per_sm_cycle = 19,
     .l2_write_cost = 1, .dram_burst_sectors = 1, .block_interval = 185, .block_turnaround = 500,
     .tensor_interval = 4, .launch_us = 1.15},
});
// clang-format on

}  // namespace

const Generation& generation_of(const Architecture& arch) {
    const Generation* found = &generations.front();
    for (const Generation& generation : generations) {
        if (generation.first_sm <= arch.sm_number()) found = &generation;
    }
    return *found;
}

}  // namespace warpglass
