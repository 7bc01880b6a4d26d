#pragma once

#include <cstdint>
#include <optional>

#include "core/driver/untimed.h"

namespace warpglass {

/// False when the kernel is sure to depend on the order of its blocks, or has listeners.
bool may_run_in_parallel(const Grid& grid);

/// Runs the blocks from `first` on, on several threads. Unset, with memory as it was, when a block faulted or one
/// thread touched what another wrote.
std::optional<UntimedLaunch> run_blocks_in_parallel(const Grid& grid, std::int64_t first, int threads,
                                                    const UntimedOptions& options);

}  // namespace warpglass
