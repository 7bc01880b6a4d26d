#pragma once

#include <optional>
#include <set>

#include "core/simulation/simulate.h"

namespace warpglass {

/// A figure of a run that a lesson can ask for, set as a goal, or quote. Shares are in percent.
/// docs/file-format.md defines each.
enum class Measure : std::uint8_t {
    // Of the plan
    Occupancy,
    BlocksPerSm,
    WarpsPerSm,
    WarpsPerBlock,
    BlockThreads,
    RowsPerWarp,
    GridBlocks,
    Waves,
    StateKib,
    // Of a timed run
    Cycles,
    TimeUs,
    EnergyUj,
    AchievedOccupancy,
    IssueSlotUse,
    IssuesPerCycle,
    EligibleShare,
    MemoryShare,
    BarrierShare,
    FetchShare,
    ThrottledShare,
    WarpSpread,
    WarpEfficiency,
    BranchEfficiency,
    SplitWarps,
    L1MissRate,
    DramUse,
    CacheLines,
    BankPasses,
    KernelsAtOnce,
    OvertakingBlocks,
    UrgentWaitUs,
    SavedKib,
    SaveUs,
    RestoreUs,
    BlockTarget,
    CoreClock,
    MemoryClock,
    Outvoted,
    Faults,
    // Of an untimed run, with the checkers
    SectorRatio,
    PassRatio,
    GlobalAccesses,
    SharedAccesses,
    Findings,
    // Of a sweep
    FastestOccupancy,
    // Against another run
    Speedup,
    Energy,
    Count
};

inline constexpr auto measure_names = spellings<Measure>({{Measure::Occupancy, "occupancy"},
                                                          {Measure::BlocksPerSm, "blocks_per_sm"},
                                                          {Measure::WarpsPerSm, "warps_per_sm"},
                                                          {Measure::WarpsPerBlock, "warps_per_block"},
                                                          {Measure::BlockThreads, "block_threads"},
                                                          {Measure::RowsPerWarp, "rows_per_warp"},
                                                          {Measure::GridBlocks, "grid_blocks"},
                                                          {Measure::Waves, "waves"},
                                                          {Measure::StateKib, "state_kib"},
                                                          {Measure::Cycles, "cycles"},
                                                          {Measure::TimeUs, "time_us"},
                                                          {Measure::EnergyUj, "energy_uj"},
                                                          {Measure::AchievedOccupancy, "achieved_occupancy"},
                                                          {Measure::IssueSlotUse, "issue_slot_use"},
                                                          {Measure::IssuesPerCycle, "issues_per_cycle"},
                                                          {Measure::EligibleShare, "eligible_share"},
                                                          {Measure::MemoryShare, "memory_share"},
                                                          {Measure::BarrierShare, "barrier_share"},
                                                          {Measure::FetchShare, "fetch_share"},
                                                          {Measure::ThrottledShare, "throttled_share"},
                                                          {Measure::WarpSpread, "warp_spread"},
                                                          {Measure::WarpEfficiency, "warp_efficiency"},
                                                          {Measure::BranchEfficiency, "branch_efficiency"},
                                                          {Measure::SplitWarps, "split_warps"},
                                                          {Measure::L1MissRate, "l1_miss_rate"},
                                                          {Measure::DramUse, "dram_use"},
                                                          {Measure::CacheLines, "cache_lines"},
                                                          {Measure::BankPasses, "bank_passes"},
                                                          {Measure::KernelsAtOnce, "kernels_at_once"},
                                                          {Measure::OvertakingBlocks, "overtaking_blocks"},
                                                          {Measure::UrgentWaitUs, "urgent_wait_us"},
                                                          {Measure::SavedKib, "saved_kib"},
                                                          {Measure::SaveUs, "save_us"},
                                                          {Measure::RestoreUs, "restore_us"},
                                                          {Measure::BlockTarget, "block_target"},
                                                          {Measure::CoreClock, "core_clock"},
                                                          {Measure::MemoryClock, "memory_clock"},
                                                          {Measure::Outvoted, "outvoted"},
                                                          {Measure::Faults, "faults"},
                                                          {Measure::SectorRatio, "sector_ratio"},
                                                          {Measure::PassRatio, "pass_ratio"},
                                                          {Measure::GlobalAccesses, "global_accesses"},
                                                          {Measure::SharedAccesses, "shared_accesses"},
                                                          {Measure::Findings, "findings"},
                                                          {Measure::FastestOccupancy, "fastest_occupancy"},
                                                          {Measure::Speedup, "speedup"},
                                                          {Measure::Energy, "energy"}});

using Measures = std::set<Measure>;

/// Unset where the scenario has no such figure: a launch that can't run has no cycles.
using Figures = EnumArray<Measure, std::optional<double>>;

/// Does only the runs that the wanted measures need, and gives all the figures that those bring. It blocks.
Figures figures_of(const Scenario& scenario, const Measures& wanted, const Observer& observer = {});

bool needs_baseline(const Measures& wanted);
/// Adds the speedup and the energy. Both sets of figures come from timed runs.
void compare_with(const Figures& baseline, Figures& figures);

}  // namespace warpglass
