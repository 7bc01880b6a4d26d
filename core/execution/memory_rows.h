#pragma once

#include "core/execution/context.h"

namespace warpglass {

/// The quickest handler for a load, store or atomic. Common ones move a whole row of lanes at once, and fall back on
/// `access_lane_by_lane` when a lane is out of the ordinary.
Handler memory_handler(const ptx::Instruction& instruction);

/// Whether it loads a kernel parameter into a row, and can't fault. Its handler then touches nothing else.
bool only_reads_parameter(const ptx::Instruction& instruction, const Grid& grid);

}  // namespace warpglass
