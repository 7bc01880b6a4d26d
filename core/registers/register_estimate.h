#pragma once

#include <algorithm>

#include "core/ptx/kernel.h"

namespace warpglass::registers {

/// ptxas gives a kernel the registers that its live values need. While more cost no further occupancy, it takes more,
/// to start work early.
struct RegisterEstimate {
    int needed = 0;  ///< The fewest that it would run in without spilling.
    /// A few more. Where the need decides the occupancy, ptxas's count lies on either side of this one.
    int near_need = 0;
    int useful = 0;  ///< The most that it would make use of.

    /// What ptxas would likely give it, where up to `free_regs` cost no occupancy.
    int likely(int free_regs) const { return std::clamp(free_regs, needed, useful); }
};

/// The weights in this folder were fitted to ptxas's counts. docs/device-code.md gives the error.
RegisterEstimate estimate_registers(const ptx::Kernel& kernel);

}  // namespace warpglass::registers
