#pragma once

#include <optional>

#include "core/gpu/gpu.h"

namespace warpglass {

/// How far the model's times were from those of real cards. An error is the larger of model over real and real over
/// model, less one. docs/model.md gives the method.
struct TimeError {
    double mean = 0;
    double worst = 0;
    int launches = 0;
    bool is_this_card = false;  ///< Else they were timed on other cards with the same SM.
};

/// Unset when no card with this SM was ever checked, and for a GPU that was never built.
std::optional<TimeError> time_error(const Gpu& gpu);

}  // namespace warpglass
