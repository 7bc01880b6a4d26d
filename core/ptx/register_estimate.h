#pragma once

#include "core/ptx/live_ranges.h"

namespace warpglass::ptx {

/// Sets the kernel's `estimated_regs` and `useful_regs`. docs/device-code.md gives the error.
void estimate_registers(Kernel& kernel, LiveRanges& ranges);

}  // namespace warpglass::ptx
