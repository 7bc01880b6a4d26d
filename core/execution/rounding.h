#pragma once

#include <array>
#include <cfenv>

#include "core/ptx/instruction.h"

namespace warpglass {

/// Computes `operation(a, b, c)` under a rounding mode. The volatile copies keep the compiler from moving the
/// arithmetic out from between the two mode changes.
template <class In, class Operation>
auto rounded(ptx::Rounding rounding, Operation operation, In a, In b = {}, In c = {}) {
    if (rounding == ptx::Rounding::Nearest) return operation(a, b, c);
    constexpr std::array modes{FE_TONEAREST, FE_TOWARDZERO, FE_DOWNWARD, FE_UPWARD};
    const volatile In x = a;
    const volatile In y = b;
    const volatile In z = c;
    std::fesetround(modes[static_cast<std::size_t>(rounding)]);
    const volatile auto result = operation(x, y, z);
    std::fesetround(FE_TONEAREST);
    return static_cast<decltype(operation(a, b, c))>(result);
}

}  // namespace warpglass
