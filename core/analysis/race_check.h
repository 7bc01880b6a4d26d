#pragma once

#include <memory>

#include "core/analysis/finding.h"

namespace warpglass {

/// Finds two accesses to one place in shared or global memory, one of them a write, that nothing puts in order.
/// It needs no bad luck in the run: it goes by what the kernel promises, not by what happened first.
std::unique_ptr<Checker> make_race_check();

}  // namespace warpglass
