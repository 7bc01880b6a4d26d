#pragma once

#include "core/gpu/cost.h"

namespace warpglass {

inline constexpr int line_bytes = 128;
inline constexpr int sector_bytes = 32;
inline constexpr int sectors_per_line = line_bytes / sector_bytes;
inline constexpr int shared_banks = 32;

/// When things happen. Latencies are core cycles from issue to a dependent issue, end to end and unloaded.
/// Bandwidths are bytes per core cycle at the nominal clocks. The names are the keys of `--set`.
struct Timing {
    int sms = 0;
    double core_mhz = 0;

    EnumArray<Cost, int> latency;
    EnumArray<Cost, double> interval;  ///< Cycles for which one instruction holds its unit.
    int separate_f64_unit = 1;         ///< 0 where doubles share the special-function unit.
    int unit_queue = 0;                ///< Cycles of work that may wait in front of a unit.
    int taken_branch_latency = 0;
    int fetch_width = 0;      ///< A warp loses a cycle to fetch after this many instructions; 0 for never.
    int start_latency = 0;    ///< An SM's wait for a kernel's first instructions.
    double code_latency = 0;  ///< Added to that wait per instruction of the kernel.
    int barrier_latency = 0;

    int lsu_queue = 0;
    int shared_latency = 0;

    int l1_latency = 0;
    int l1_plus_smem_bytes = 0;
    int l1_ways = 0;
    int l1_sectored = 1;  ///< 0 where a miss fetches the whole line.
    int l1_store_evicts = 0;
    int mshrs = 0;
    int mshr_requests = 0;
    int miss_queue = 0;
    double port_bytes_per_cycle = 0;  ///< Between one SM and the interconnect, each way.

    int l2_latency = 0;
    int l2_bytes = 0;
    int l2_ways = 0;
    int l2_slices_per_channel = 0;
    double l2_bytes_per_cycle = 0;
    int hashed_addresses = 1;  ///< 0 where power-of-two strides can camp on one channel.
    int l2_queue = 0;          ///< Cycles of backlog at which a slice holds up the SMs.

    int dram_latency = 0;
    int dram_channels = 0;
    int dram_queue = 0;  ///< Cycles of backlog at which a channel holds up its slices.
    double mem_gbps = 0;
    double dram_read_efficiency = 0;  ///< The share of `mem_gbps` that reads reach.
    double dram_write_efficiency = 0;

    double dram_bytes_per_cycle() const { return mem_gbps * 1000.0 / core_mhz; }

    Unit unit_of(Cost cost) const {
        switch (cost) {
            case Cost::IntegerDivide:
            case Cost::Remainder:
            case Cost::FloatDivide:
            case Cost::Special: return Unit::Special;
            case Cost::Double:
            case Cost::DoubleDivide: return separate_f64_unit != 0 ? Unit::Double : Unit::Special;
            case Cost::Memory: return Unit::LoadStore;
            default: return Unit::Alu;
        }
    }

    bool operator==(const Timing&) const = default;
};

/// What work costs at the nominal clocks. Every figure is chosen, not measured: compare runs, don't quote joules.
struct Power {
    double issue_pj = 120;  ///< Per warp instruction.
    double lane_pj = 7;     ///< Per lane of one.
    double l1_access_pj = 150;
    double l2_sector_pj = 120;
    double dram_sector_pj = 600;
    double sm_clock_pj = 1500;  ///< Per SM and cycle, busy or not.
    double sm_leakage_w = 2.0;
    double memory_standby_w_per_sm = 2.0;

    bool operator==(const Power&) const = default;
};

}  // namespace warpglass
