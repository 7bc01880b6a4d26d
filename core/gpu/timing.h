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
    int assembles = 0;  ///< 1 issues what the vendor's assembler would make of the PTX, and 0 the PTX itself.
    int separate_integer_unit = 0;  ///< 1 where integers and logic have a pipeline beside each scheduler's floats.
    int reduces_across_lanes = 0;   ///< 1 where one instruction can sum or count the lanes of an atomic.
    int separate_f64_unit = 1;      ///< 0 where doubles share the special-function unit.
    int unit_queue = 0;             ///< Cycles of work that may wait in front of a unit.
    int taken_branch_latency = 0;
    int fetch_width = 0;      ///< A warp loses a cycle to fetch after this many instructions; 0 for never.
    int start_latency = 0;    ///< An SM's wait for a kernel's first instructions.
    double code_latency = 0;  ///< Added to that wait per instruction of the kernel.
    int barrier_latency = 0;

    int block_interval = 1;          ///< Between the starts of two blocks on one SM.
    int block_turnaround = 1;        ///< From a block's end to the start of the one that takes its place.
    double warp_start_interval = 0;  ///< Between the starts of a block's warps.
    int waits_for_stores = 1;        ///< 0 where a warp may end before its stores are acknowledged.
    int quantum = 1;                 ///< The most cycles that an SM runs before it hears from the rest of the chip.

    int lsu_queue = 0;
    int lsu_interval = 1;  ///< The least time that an access takes the load/store unit.
    int shared_latency = 0;

    int l1_latency = 0;
    int l1_plus_smem_bytes = 0;
    int l1_ways = 0;
    int l1_lines_per_pass = 1;  ///< Over 1, the L1 has the banks of shared memory, and their conflicts.
    int l1_sectored = 1;        ///< 0 where a miss fetches the whole line.
    int l1_store_evicts = 0;
    int mshrs = 0;
    int mshr_requests = 0;
    int miss_queue = 0;
    double port_bytes_per_cycle = 0;  ///< Between one SM and the interconnect, each way.

    int l2_latency = 0;
    int l2_far_latency = 0;  ///< Added for a hit in the other half of a split L2.
    int l2_bytes = 0;
    int l2_ways = 0;
    int l2_slices_per_channel = 0;
    double l2_bytes_per_cycle = 0;
    double l2_write_cost = 1;          ///< A sector's write, against its read.
    double l2_partial_write_cost = 1;  ///< The same, when only some of its bytes are written.
    double atomic_sector_cycles = 0;   ///< The least time that a slice takes for an atomic on one sector,
    double atomic_lane_cycles = 0;     ///< and for each lane on one address.
    /// Only in a scale model: the share of lines that blocks outside it have fetched already. It is no setting.
    double l2_warm_share = 0;
    int hashed_addresses = 1;  ///< 0 where power-of-two strides can camp on one channel.
    int l2_queue = 0;          ///< Cycles of backlog at which a slice holds up the SMs.

    int dram_latency = 0;
    int dram_latency_spread = 0;  ///< Some addresses are this much nearer than the mean, and some farther.
    int dram_channels = 0;
    int dram_banks = 1;          ///< Per channel.
    int dram_row_cycles = 0;     ///< Between opening two rows of one bank.
    int dram_write_batch = 0;    ///< Cycles of writes that a channel gathers before it turns its bus round.
    int dram_burst_sectors = 1;  ///< 2 where DRAM moves no less than 64 bytes.
    int dram_queue = 0;          ///< Cycles of backlog at which a channel holds up its slices.
    double mem_gbps = 0;
    double dram_read_efficiency = 0;  ///< The share of `mem_gbps` that reads reach.
    double dram_write_efficiency = 0;

    double launch_us = 0;  ///< The fixed cost of a launch, which a run's time leaves out.

    int l2_slices() const { return dram_channels * l2_slices_per_channel; }
    double dram_bytes_per_cycle() const { return mem_gbps * 1000.0 / core_mhz; }

    Unit unit_of(Cost cost) const {
        switch (cost) {
            case Cost::IntegerDivide:
            case Cost::Remainder:
            case Cost::FloatDivide:
            case Cost::Tensor:
            case Cost::Constant:
            case Cost::Special: return Unit::Special;
            case Cost::Shuffle: return assembles != 0 ? Unit::Special : Unit::Alu;
            case Cost::Double:
            case Cost::DoubleDivide: return separate_f64_unit != 0 ? Unit::Double : Unit::Special;
            case Cost::Memory: return Unit::LoadStore;
            case Cost::Simple:
            case Cost::Add:
            case Cost::Fma:
            case Cost::IntegerMultiply:
            case Cost::MinMax:
            case Cost::Parameter:
            case Cost::Control:
            case Cost::Count: break;
        }
        return Unit::Alu;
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
