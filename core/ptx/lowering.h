#pragma once

#include "core/ptx/kernel.h"

namespace warpglass::ptx {

/// Turns a kernel's statements into instructions, inlining every call. A function is inlined into itself
/// `recursion_depth` times; a call past that becomes a fault. Rejects malformed PTX.
Kernel lower(const Module& module, const Function& entry, int recursion_depth);

}  // namespace warpglass::ptx
