#pragma once

#include <cstdint>

#include "core/support/dim3.h"
#include "core/support/enum_array.h"

namespace warpglass {

/// The order in which a block's threads are dealt to the lanes of its warps. Every GPU takes the first; the others
/// are what-ifs, which change the results of a kernel that shuffles or votes.
enum class WarpFormation : std::uint8_t { InOrder, EvenFirst, ByColumn, Count };

inline constexpr auto warp_formation_names = spellings<WarpFormation>({{WarpFormation::InOrder, "in-order"},
                                                                       {WarpFormation::EvenFirst, "even-first"},
                                                                       {WarpFormation::ByColumn, "by-column"}});

/// The linear ID of the thread in a lane. `block_lane` counts through all the block's warps: 32 times the warp's
/// index, plus the lane.
int thread_in_lane(WarpFormation formation, Dim3 block, int block_lane);

}  // namespace warpglass
