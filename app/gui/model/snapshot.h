#pragma once

#include <memory>
#include <optional>

#include "core/trace/run.h"

namespace warpglass {

/// All that is known of one scenario at one time. It never changes: news makes another.
struct Snapshot {
    std::shared_ptr<const Plan> plan;  ///< Null when the scenario has none.
    std::optional<Problem> problem;    ///< Why it can't run.
    std::shared_ptr<const Run> run;    ///< Of `plan`, as far as it has got. Null until there is some.

    int sm = 0;                               ///< The one that the user looks at.
    WarpId warp;                              ///< The one that the user follows.
    std::shared_ptr<const SmLog> sm_log;      ///< Of `sm` in `run`, or null.
    std::shared_ptr<const WarpLog> warp_log;  ///< Of `warp` in `run`, or null.

    std::shared_ptr<const Run> compared_with;  ///< The other run in Compare, or null.

    const Scenario& scenario() const { return plan->scenario; }
    const Fault* fault() const { return run && run->fault ? &*run->fault : nullptr; }
};

}  // namespace warpglass
