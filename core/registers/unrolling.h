#pragma once

#include "core/registers/blocks.h"
#include "core/registers/homes.h"

namespace warpglass::registers {

/// ptxas unrolls a short counted loop, so that one trip's loads can start during another's arithmetic.
/// This is how many trips it would put together; 1 for any other block.
int trips_unrolled(const Block& block, const ptx::Kernel& kernel, const ptx::LiveRanges& ranges,
                   const std::vector<Home>& homes);

}  // namespace warpglass::registers
