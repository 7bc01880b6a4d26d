#pragma once

#include "core/ptx/kernel.h"

namespace warpglass::registers {

/// The kernel without the detours that only the simulator takes. It is for counting registers, and can't be run.
ptx::Kernel as_hardware_sees_it(ptx::Kernel kernel);

}  // namespace warpglass::registers
