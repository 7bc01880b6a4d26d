#pragma once

#include <cstdint>
#include <vector>

#include "core/gpu/gpu.h"
#include "core/simulation/launch_survey.h"
#include "core/support/dim3.h"

namespace warpglass {

/// A GPU with `sms` SMs, whose L2 and DRAM are as busy with `work_share` of the blocks as the real ones are with all.
/// It finds in its L2 the share of the lines that the missing blocks would have fetched.
Gpu scale_model_of(Gpu gpu, int sms, double work_share, const Sharing& sharing);

/// `count` block IDs, in order: runs of `run_length` neighbours, spread evenly over the grid.
std::vector<int> sample_blocks(Dim3 grid, std::int64_t count, std::int64_t run_length);

}  // namespace warpglass
