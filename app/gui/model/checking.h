#pragma once

#include <optional>

#include "app/gui/model/batch.h"
#include "core/simulation/analysis.h"

/// The checkers and the profile, as extra runs.
namespace warpglass {

/// Whoever asks for the same scenario shares one run. The profile is made with or without `checks`.
void request_analysis(Batch<Analysis>& batch, const Scenario& scenario, bool checks);

/// One warp at one cycle of the timed run.
struct Moment {
    WarpId warp;
    Cycle cycle = 0;
};

/// When the timed run of `scenario` does what the finding tells of. The checkers ran with no clock, so it must be
/// looked for. It blocks, and may reject.
Moment moment_of(const Finding& finding, const Scenario& scenario, const Observer& observer);

}  // namespace warpglass
