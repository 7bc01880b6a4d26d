#pragma once

#include <vector>

#include "core/driver/workload.h"
#include "core/execution/executor.h"
#include "core/timing/issue_plan.h"
#include "core/trace/run.h"

namespace warpglass {

/// What one operation of an issue plan has cost.
struct OperationTally {
    StateCycles cycles;
    std::int64_t lanes = 0;
};

using OperationTallies = std::vector<OperationTally>;

/// A launch while it runs: its executor and issue plan, and how far its grid has been handed out.
struct TimedLaunch {
    TimedLaunch(const Plan& whole, int position, LaunchRecord& into, const Workload& workload);

    void note_retired_block(Cycle now);
    /// Turns tallies by operation into a record's, by instruction of the PTX.
    void count_instructions(const OperationTallies& by_operation, LaunchRecord& into) const;
    /// Moves the buffers and printed text into the record.
    void hand_over_results(Workload& workload);

    int index;
    const LaunchPlan& plan;
    LaunchRecord& record;
    Executor executor;
    IssuePlan issue_plan;
    OperationTallies tallies;
    std::vector<int> order;  ///< Of its blocks; empty for the natural one.
    std::int64_t placed = 0;
    std::int64_t retired = 0;
    Cycle last_retired_at = 0;
};

}  // namespace warpglass
