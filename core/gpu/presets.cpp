#include "core/gpu/presets.h"

#include <algorithm>
#include <cmath>

#include "core/gpu/generations.h"

namespace warpglass {
namespace {

void set_cost(Timing& timing, Cost cost, int latency, double interval) {
    timing.latency[cost] = latency;
    timing.interval[cost] = interval;
}

/// Scales the arithmetic that has no published figure from the FP32 latency and the lane counts.
void set_arithmetic(Timing& timing, int fp32_latency, double alu_interval, double f64_interval) {
    timing.latency.values.fill(fp32_latency);
    timing.interval.values.fill(alu_interval);
    timing.interval[Cost::Control] = 1;
    set_cost(timing, Cost::Special, fp32_latency + 14, 2);
    set_cost(timing, Cost::FloatDivide, fp32_latency * 10, 4);
    set_cost(timing, Cost::IntegerDivide, fp32_latency * 20, 8);
    set_cost(timing, Cost::Remainder, fp32_latency * 20, 8);
    set_cost(timing, Cost::Double, fp32_latency * 2 + static_cast<int>(f64_interval) / 2 * 4, f64_interval);
    set_cost(timing, Cost::DoubleDivide, timing.latency[Cost::Double] * 12, f64_interval * 8);
    set_cost(timing, Cost::Shuffle, timing.shared_latency, 4);
    set_cost(timing, Cost::Tensor, fp32_latency * 8, 4);
    set_cost(timing, Cost::Constant, timing.shared_latency, 1);
}

/// Fermi as GPGPU-Sim configures it: no public measurement of the hardware is as complete.
void set_fermi_sm(Timing& timing) {
    constexpr double alu = 1.385;  // operand collection keeps an ALU from taking an instruction every cycle
    set_cost(timing, Cost::Simple, 7, alu);
    set_cost(timing, Cost::Add, 10, alu);
    set_cost(timing, Cost::Fma, 11, alu);
    set_cost(timing, Cost::IntegerMultiply, 10, 2);
    set_cost(timing, Cost::MinMax, 19, 2);
    set_cost(timing, Cost::IntegerDivide, 151, 8);
    set_cost(timing, Cost::Remainder, 151, 8);
    set_cost(timing, Cost::FloatDivide, 45, 4);
    set_cost(timing, Cost::Double, 14, 8);
    set_cost(timing, Cost::DoubleDivide, 336, 130);
    set_cost(timing, Cost::Special, 14, 8);
    set_cost(timing, Cost::Shuffle, 38, 4);
    set_cost(timing, Cost::Parameter, 7, alu);
    set_cost(timing, Cost::Control, 7, alu);
    timing.separate_f64_unit = 0;
    timing.unit_queue = 3;
    timing.taken_branch_latency = 8;
    timing.fetch_width = 2;
    timing.quantum = 16;
    timing.l1_ways = 4;
    timing.l1_sectored = 0;
    timing.l1_store_evicts = 1;
    timing.mshrs = 64;
    timing.mshr_requests = 8;
    timing.miss_queue = 8;
    timing.port_bytes_per_cycle = 32;
}

/// An SM from Kepler on, which runs the assembler's code.
void set_modern_sm(Timing& timing, const Card& card, const Architecture& arch, const Generation& generation) {
    const int alu = generation.fp32_latency;
    const int f64 = timing.latency[Cost::Double];
    const double f64_interval = timing.interval[Cost::Double];
    const double sixteen_lanes = 2;
    timing.assembles = 1;
    timing.reduces_across_lanes = arch.major >= 8 ? 1 : 0;
    timing.unit_queue = 1;
    if (arch.is_volta_or_later()) {
        timing.separate_integer_unit = 1;
        timing.interval[Cost::Simple] = sixteen_lanes;
        timing.interval[Cost::MinMax] = sixteen_lanes;
        timing.interval[Cost::IntegerMultiply] = sixteen_lanes;
        timing.l1_lines_per_pass = 4;
    }
    set_cost(timing, Cost::FloatDivide, alu * 6 + 30, 2);
    set_cost(timing, Cost::IntegerDivide, alu * 15 + 55, 6);
    set_cost(timing, Cost::Remainder, alu * 15 + 55, 6);
    set_cost(timing, Cost::DoubleDivide, f64 * 7 + 36, f64_interval * 6.5);
    set_cost(timing, Cost::Shuffle, generation.shared_latency - 3, card.fp32_lanes_per_sm > 128 ? 1 : 2);
    timing.interval[Cost::Tensor] = generation.tensor_interval;
    timing.taken_branch_latency = alu + 12;
    timing.barrier_latency = alu + 26;
    timing.lsu_interval = generation.lsu_interval;
    timing.block_interval = generation.block_interval;
    timing.block_turnaround = generation.block_turnaround;
    timing.warp_start_interval = 1;
    timing.waits_for_stores = 0;
    timing.quantum = 256;
}

void set_modern_memory(Timing& timing, const Generation& generation) {
    timing.l2_far_latency = generation.l2_far_latency;
    timing.l2_write_cost = generation.l2_write_cost;
    timing.l2_partial_write_cost = 3.5;
    timing.atomic_sector_cycles = 2.1;
    timing.atomic_lane_cycles = 0.95;
    timing.dram_latency_spread = generation.dram_latency / 4;
    timing.dram_write_batch = 250;
    timing.dram_banks = 48;
    timing.dram_row_cycles = 70;
    timing.dram_burst_sectors = generation.dram_burst_sectors;
}

/// What every GPU starts from: an SM that issues the PTX as it stands, and memory that is latency plus bandwidth.
Timing plain_timing(const Card& card, const Architecture& arch, const Generation& generation) {
    Timing timing;
    timing.sms = card.sms;
    timing.core_mhz = card.core_mhz;

    timing.shared_latency = generation.shared_latency;
    const double alu_interval = std::max(1.0, share(warp_size * arch.schedulers, card.fp32_lanes_per_sm));
    set_arithmetic(timing, generation.fp32_latency, alu_interval, share(warp_size, card.fp64_lanes_per_sm));
    timing.start_latency = generation.l2_latency;
    timing.barrier_latency = generation.fp32_latency;

    timing.lsu_queue = 4 * arch.schedulers;
    timing.l1_latency = generation.l1_latency;
    timing.l1_plus_smem_bytes = std::max(card.l1_plus_smem_bytes, arch.smem_per_sm + (16 << 10));
    timing.l1_ways = 16;
    timing.mshrs = 512;
    timing.mshr_requests = 32;
    timing.miss_queue = 32;
    timing.port_bytes_per_cycle = 64;

    timing.dram_latency = generation.dram_latency;
    timing.mem_gbps = card.mem_gbps;
    timing.dram_channels = dram_channels_for(card.mem_gbps);
    timing.dram_read_efficiency = 0.92;
    timing.dram_write_efficiency = 0.92;

    timing.l2_latency = generation.l2_latency;
    timing.l2_bytes = card.l2_bytes;
    timing.l2_ways = 16;
    timing.l2_slices_per_channel = 2;
    timing.l2_bytes_per_cycle =
        std::round(std::max(2 * timing.dram_bytes_per_cycle(), generation.l2_bytes_per_sm_cycle * card.sms));
    timing.l2_queue = generation.dram_latency;
    timing.dram_queue = generation.dram_latency;
    timing.launch_us = generation.launch_us;
    return timing;
}

}  // namespace

int dram_channels_for(double mem_gbps) {
    constexpr double gbps_per_channel = 60;
    constexpr double most = 256;
    return static_cast<int>(std::clamp(std::round(mem_gbps / gbps_per_channel), 2.0, most));
}

Timing timing_of(const Card& card, const Architecture& arch) {
    const Generation& generation = generation_of(arch);
    Timing timing = plain_timing(card, arch, generation);
    if (arch.major == 2) {
        set_fermi_sm(timing);
    } else {
        set_modern_sm(timing, card, arch, generation);
        set_modern_memory(timing, generation);
    }
    return timing;
}

Gpu textbook_gpu() {
    Gpu gpu{.id = "textbook", .name = "Textbook GPU", .kind = GpuKind::Textbook};
    gpu.arch = {.family = "Textbook",
                .max_threads_per_sm = 2048,
                .max_blocks_per_sm = 32,
                .regs_per_sm = 65536,
                .max_regs_per_block = 65536,
                .max_regs_per_thread = 255,
                .smem_per_sm = 48 << 10,
                .smem_per_block_default = 48 << 10,
                .smem_per_block_optin = 48 << 10,
                .schedulers = 1,
                .reg_unit = 1,
                .smem_unit = 1,
                .carveouts_kib = {48}};
    const Card chip{.sms = 4,
                    .core_mhz = 1000,
                    .mem_gbps = 256,
                    .l2_bytes = 512 << 10,
                    .l1_plus_smem_bytes = 64 << 10,
                    .fp32_lanes_per_sm = 32,
                    .fp64_lanes_per_sm = 16};
    const Generation easy_to_read{
        .fp32_latency = 4, .shared_latency = 8, .l1_latency = 10, .l2_latency = 24, .dram_latency = 40};
    gpu.timing = plain_timing(chip, gpu.arch, easy_to_read);

    Timing& timing = gpu.timing;
    timing.taken_branch_latency = 3;
    timing.start_latency = 2;
    timing.barrier_latency = 1;
    timing.dram_channels = 6;
    timing.l2_queue = 40;
    return gpu;
}

Gpu research_gpu() {
    Gpu gpu{.id = "gtx480-sim", .name = "GTX 480 (research model)", .kind = GpuKind::Research};
    gpu.arch = architectures().front();
    gpu.timing = timing_of(cards().front(), gpu.arch);

    Timing& timing = gpu.timing;
    timing.core_mhz = 700;
    timing.start_latency = 265;
    timing.code_latency = 10;
    timing.barrier_latency = 1;
    timing.launch_us = 0;
    timing.lsu_queue = 4;
    timing.l2_ways = 8;
    timing.l2_bytes_per_cycle = 219;
    timing.hashed_addresses = 0;
    timing.l2_queue = 200;
    timing.dram_queue = 2000;
    timing.dram_channels = 6;
    timing.dram_read_efficiency = 0.48;  // each 32 B sector takes a 64 B burst
    timing.dram_write_efficiency = 0.8;
    return gpu;
}

}  // namespace warpglass
