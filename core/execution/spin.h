#pragma once

#include "core/execution/grid.h"
#include "core/execution/warp.h"

namespace warpglass {

/// Whether the running path has come round exactly as it was at an earlier call, with memory unchanged since.
/// With `ignores_memory`, only the path's own state counts.
bool repeats_itself(Warp& warp, const Grid& grid, bool ignores_memory);

/// Whether the warp can never do anything new unless another warp changes memory.
bool is_stuck(const Warp& warp, const Grid& grid);

}  // namespace warpglass
