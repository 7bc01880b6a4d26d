#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "core/analysis/access_profile.h"
#include "core/analysis/finding.h"
#include "core/scenario/plan.h"

namespace warpglass {

/// What the listeners make of a plan.
struct Analysis {
    std::optional<Fault> fault;
    std::vector<Finding> findings;
    std::vector<std::vector<AccessCost>> line_costs;  ///< For each launch, in the order of its kernel's `lines`.
};

struct AnalysisOptions {
    bool checks = true;
    bool profiles = true;
    std::function<bool()> is_cancelled;
};

/// Runs the plan with no clock. To have the same from a timed run, give its observer the listeners.
Result<Analysis> analyze(const Plan& plan, const AnalysisOptions& options = {});

}  // namespace warpglass
