#pragma once

#include "core/ptx/live_ranges.h"

namespace warpglass::ptx {

/// Gives each register a row, shared with registers that are never live at the same time.
void allocate_rows(Kernel& kernel, LiveRanges& ranges);

}  // namespace warpglass::ptx
