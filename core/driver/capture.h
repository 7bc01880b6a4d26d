#pragma once

#include <cstdint>
#include <span>

#include "core/execution/device.h"
#include "core/scenario/plan.h"

/// Between a running program's launches and scenarios.
namespace warpglass {

/// The plan of a launch whose parameters a program gave as bytes. The scenario has one launch, with no arguments.
/// A launch that can't run has an obstacle.
Result<Plan> plan_call(const Scenario& scenario, std::span<const std::uint8_t> parameters);

/// That plan's scenario, with its arguments and a copy of all the memory that they and the kernel's variables lead
/// to. Call it before the launch runs.
Scenario capture_launch(const Plan& call, Device& device);

}  // namespace warpglass
