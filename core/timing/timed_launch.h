#pragma once

#include <deque>
#include <memory>
#include <vector>

#include "core/driver/workload.h"
#include "core/execution/executor.h"
#include "core/timing/access_demands.h"
#include "core/trace/run.h"

namespace warpglass {

/// What one operation of an issue plan has cost.
struct OperationTally {
    StateCycles cycles;
    std::int64_t lanes = 0;
};

using OperationTallies = std::vector<OperationTally>;

/// What one group of SMs runs a launch with, and has counted of it.
struct LaunchShare {
    LaunchShare(Grid grid, const IssuePlan& issue_plan);

    void note_retired_block(Cycle now);

    Executor executor;
    OperationTallies tallies;
    std::vector<std::unique_ptr<AccessDemands>> demands;  ///< By operation, and made when first needed.
    std::vector<std::int64_t> splits;                     ///< By pc.
    std::vector<LineTally> stretches;                     ///< Each counts for the lines that are its own.
    std::vector<LineTally> lines;                         ///< For those that stretches have in common.
    std::int64_t retired = 0;
    Cycle last_retired_at = 0;
};

/// A launch while it runs: its issue plan, a share for each group of SMs, and how far its grid has been handed out.
struct TimedLaunch {
    /// `grids` are copies of the launch's, one for each group.
    TimedLaunch(const Plan& whole, int position, LaunchRecord& into, std::vector<Grid> grids);

    bool is_placed() const { return placed == plan.grid.count(); }
    bool has_ended() const { return retired == plan.grid.count(); }
    /// Brings `retired` and the record's end up to date with the shares.
    void count_retired_blocks();
    OperationTallies summed_tallies() const;
    /// Fills in a record's instructions and lines, from tallies by operation.
    void count_instructions(const OperationTallies& by_operation, LaunchRecord& into) const;
    /// Moves the buffers and printed text into the record.
    void hand_over_results(Workload& workload);

    int index;
    const LaunchPlan& plan;
    LaunchRecord& record;
    IssuePlan issue_plan;
    std::deque<LaunchShare> shares;
    std::vector<int> order;  ///< Of its blocks; empty for the natural one.
    std::int64_t placed = 0;
    std::int64_t retired = 0;
};

}  // namespace warpglass
