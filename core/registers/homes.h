#pragma once

#include <vector>

#include "core/ptx/live_ranges.h"

namespace warpglass::registers {

/// Where machine code keeps a PTX register. PTX keeps more: it has no operands from the constant bank, no 32-bit
/// addresses, and no registers that a warp shares.
struct Home {
    int holder = 0;  ///< The register that it is a copy or a view of; else itself. The rest is about the holder.
    /// In 32-bit registers; 0 for a constant. A fraction is a mean over values that ptxas treats in several ways.
    double size = 0;
    bool is_immediate = false;  ///< A constant that is known before the launch.
    bool is_predicate = false;
    bool is_rewritten = false;  ///< More than one instruction writes it.
};

/// By PTX register.
std::vector<Home> find_homes(const ptx::Kernel& kernel, const ptx::ControlFlow& flow, const ptx::LiveRanges& ranges);

}  // namespace warpglass::registers
