#pragma once

#include "core/occupancy/staircase.h"
#include "core/scenario/plan.h"

namespace warpglass {

/// Sets one of the three sliders. A 2-D block keeps its width, and shared memory given per thread stays so.
void move_slider(Launch& launch, const LaunchPlan& planned, Axis axis, int value);

bool has_own_figures(const Launch& launch);
void return_to_own_figures(Launch& launch);

}  // namespace warpglass
