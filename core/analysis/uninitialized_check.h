#pragma once

#include <memory>

#include "core/analysis/finding.h"

namespace warpglass {

/// Finds reads of shared memory, of `cudaMalloc` memory and of the heap where nothing has been written.
std::unique_ptr<Checker> make_uninitialized_check();

}  // namespace warpglass
