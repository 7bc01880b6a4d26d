#pragma once

#include "core/ptx/control_flow.h"

namespace warpglass::ptx {

/// Gives each register a row, shared with registers that are never live at the same time,
/// and estimates from the most that are live how many registers hardware would use.
void allocate_rows(Kernel& kernel, const ControlFlow& flow);

}  // namespace warpglass::ptx
