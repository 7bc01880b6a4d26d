#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "core/execution/listener.h"
#include "core/trace/run.h"

/// The front door: a scenario goes in, and a run comes out.
namespace warpglass {

struct Observer {
    /// Asked every few milliseconds, with the cycle reached. False stops the run.
    std::function<bool(Cycle)> should_continue;
    /// Given longer and longer runs while the simulation goes on.
    std::function<void(Run)> publish;
    /// Told the share of the blocks that have ended, whenever `should_continue` is asked.
    std::function<void(double)> report_progress;
    /// A stopped run then comes back as far as it got, with `is_over` false, and not as a problem.
    bool keeps_stopped_run = false;
    std::vector<Listener*> listeners;
    /// The most that the run may use. It is the same run on any number.
    int threads = 1;
};

/// A kernel's fault is part of the run. A plan that can't run, or a cancellation, is a problem.
Result<Run> simulate(const std::shared_ptr<const Plan>& plan, const Watch& watch = {}, const Observer& observer = {});
Result<Run> simulate(const Scenario& scenario, const Watch& watch = {}, const Observer& observer = {});

/// Runs again for the logs of another SM, warp or stretch, and stops as soon as it has them.
Result<Run> replay(const std::shared_ptr<const Plan>& plan, const Watch& watch, const Observer& observer = {});

/// Runs for at most about this many SM-cycles, to see whether a launch gets anywhere.
Result<Run> probe(const Scenario& scenario, std::int64_t work);

}  // namespace warpglass
