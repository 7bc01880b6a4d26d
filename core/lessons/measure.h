#pragma once

#include <optional>

#include "core/simulation/simulate.h"

namespace warpglass {

/// A figure of a run that a lesson can ask for, set as a goal, or quote. Shares are in percent.
enum class Measure : std::uint8_t {
    Occupancy,
    BlocksPerSm,
    WarpsPerSm,
    WarpsPerBlock,
    GridBlocks,
    Waves,
    // The rest need a run.
    Cycles,
    AchievedOccupancy,
    IssueSlotUse,
    WarpEfficiency,
    BranchEfficiency,
    SplitWarps,
    L1MissRate,
    CacheLines,  ///< The most that one global access of the first warp touches.
    BankPasses,  ///< The most that one shared access of the first warp takes.
    KernelsAtOnce,
    BlockTarget,  ///< This and the clocks are the median over the epochs.
    CoreClock,
    MemoryClock,
    Faults,
    // These are against another run.
    Speedup,
    Energy,
    Count
};

inline constexpr Spellings<Measure> measure_names{{"occupancy",
                                                   "blocks_per_sm",
                                                   "warps_per_sm",
                                                   "warps_per_block",
                                                   "grid_blocks",
                                                   "waves",
                                                   "cycles",
                                                   "achieved_occupancy",
                                                   "issue_slot_use",
                                                   "warp_efficiency",
                                                   "branch_efficiency",
                                                   "split_warps",
                                                   "l1_miss_rate",
                                                   "cache_lines",
                                                   "bank_passes",
                                                   "kernels_at_once",
                                                   "block_target",
                                                   "core_clock",
                                                   "memory_clock",
                                                   "faults",
                                                   "speedup",
                                                   "energy"}};

/// Unset where the scenario has no such figure: a launch that can't run has no cycles.
using Figures = EnumArray<Measure, std::optional<double>>;

/// Runs the scenario, and `baseline` too if it is given. It blocks.
Figures figures_of(const Scenario& scenario, const Scenario* baseline = nullptr, const Observer& observer = {});

}  // namespace warpglass
