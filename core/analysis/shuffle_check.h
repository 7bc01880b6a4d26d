#pragma once

#include <memory>

#include "core/analysis/finding.h"

namespace warpglass {

/// Finds shuffles that read a lane which takes no part. Correct code often does that and drops the value, so it
/// counts only when the value reaches shared or global memory.
std::unique_ptr<Checker> make_shuffle_check();

}  // namespace warpglass
