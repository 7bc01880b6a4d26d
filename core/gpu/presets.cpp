#include "core/gpu/presets.h"

#include <algorithm>
#include <cmath>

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
    set_cost(timing, Cost::Double, fp32_latency * 2 + static_cast<int>(f64_interval * 2), f64_interval);
    set_cost(timing, Cost::DoubleDivide, timing.latency[Cost::Double] * 12, f64_interval * 8);
    set_cost(timing, Cost::Shuffle, timing.shared_latency, 4);
}

/// Fermi as GPGPU-Sim configures it: no public measurement of the hardware is as complete.
void set_fermi_sm(Timing& timing) {
    constexpr double alu = 1.4;  // operand collection keeps an ALU from taking an instruction every cycle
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
    timing.l1_ways = 4;
    timing.l1_sectored = 0;
    timing.l1_store_evicts = 1;
    timing.mshrs = 64;
    timing.mshr_requests = 8;
    timing.miss_queue = 8;
    timing.port_bytes_per_cycle = 32;
}

}  // namespace

Timing timing_of(const Card& card, const Architecture& arch) {
    const Latencies measured = latencies_of(arch.major, arch.minor);
    Timing timing;
    timing.sms = card.sms;
    timing.core_mhz = card.core_mhz;

    timing.shared_latency = measured.shared;
    const double alu_interval = std::max(1.0, share(warp_size * arch.schedulers, card.fp32_lanes_per_sm));
    set_arithmetic(timing, measured.fp32, alu_interval, share(warp_size, card.fp64_lanes_per_sm));
    timing.taken_branch_latency = measured.fp32 + 4;
    timing.start_latency = measured.l2;
    timing.barrier_latency = measured.fp32;

    timing.lsu_queue = 4 * arch.schedulers;
    timing.l1_latency = measured.l1;
    timing.l1_plus_smem_bytes = std::max(card.l1_plus_smem_bytes, arch.smem_per_sm + (16 << 10));
    timing.l1_ways = 16;
    timing.mshrs = 512;
    timing.mshr_requests = 32;
    timing.miss_queue = 32;
    timing.port_bytes_per_cycle = 64;

    timing.dram_latency = measured.dram;
    timing.mem_gbps = card.mem_gbps;
    timing.dram_channels = std::max(2, static_cast<int>(std::lround(timing.dram_bytes_per_cycle() / 42)));
    timing.dram_read_efficiency = 0.92;
    timing.dram_write_efficiency = 0.92;

    timing.l2_latency = measured.l2;
    timing.l2_bytes = card.l2_bytes;
    timing.l2_ways = 16;
    timing.l2_slices_per_channel = 2;
    timing.l2_bytes_per_cycle = std::round(std::max(2 * timing.dram_bytes_per_cycle(), 24.0 * card.sms));
    timing.l2_queue = measured.dram;
    timing.dram_queue = measured.dram;

    if (arch.major == 2) set_fermi_sm(timing);
    return timing;
}

Gpu textbook_gpu() {
    Gpu gpu{.id = "textbook", .name = "Textbook GPU", .kind = GpuKind::Textbook};
    gpu.arch = {0, 0, "Textbook", 2048, 32, 65536, 65536, 255, 49152, 49152, 49152, 0, 1, 1, 1, 0, {48}};
    gpu.timing = timing_of({"", "", 0, 0, 4, 1000, 256, 512 << 10, 64 << 10, 32, 16}, gpu.arch);

    Timing& timing = gpu.timing;
    timing.shared_latency = 8;
    set_arithmetic(timing, 4, 1, 2);
    timing.taken_branch_latency = 3;
    timing.start_latency = 2;
    timing.barrier_latency = 1;
    timing.l1_latency = 10;
    timing.l2_latency = 24;
    timing.dram_latency = 40;
    timing.l2_queue = 40;
    timing.dram_queue = 40;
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
