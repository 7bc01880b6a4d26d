#pragma once

#include <cfenv>

#include "core/ptx/instruction.h"

namespace warpglass {

constexpr int processor_mode(ptx::Rounding rounding) {
    switch (rounding) {
        case ptx::Rounding::Zero: return FE_TOWARDZERO;
        case ptx::Rounding::Down: return FE_DOWNWARD;
        case ptx::Rounding::Up: return FE_UPWARD;
        case ptx::Rounding::Nearest:
        case ptx::Rounding::NearestAway: break;
    }
    return FE_TONEAREST;
}

/// Computes `operation(a, b, c)` under a rounding mode. The volatile copies keep the compiler from moving the
/// arithmetic out from between the two mode changes.
template <class In, class Operation>
auto rounded(ptx::Rounding rounding, Operation operation, In a, In b = {}, In c = {}) {
    if (rounding == ptx::Rounding::Nearest) return operation(a, b, c);
    const volatile In x = a;
    const volatile In y = b;
    const volatile In z = c;
    std::fesetround(processor_mode(rounding));
    const volatile auto result = operation(x, y, z);
    std::fesetround(FE_TONEAREST);
    return static_cast<decltype(operation(a, b, c))>(result);
}

}  // namespace warpglass
