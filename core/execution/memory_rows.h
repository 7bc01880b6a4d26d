#pragma once

#include "core/execution/context.h"

namespace warpglass {

/// The quickest handler for a load, store or atomic. Common ones move a whole row of lanes at once, and fall back on
/// `access_lane_by_lane` when a lane is out of the ordinary.
Handler memory_handler(const ptx::Instruction& instruction);

}  // namespace warpglass
