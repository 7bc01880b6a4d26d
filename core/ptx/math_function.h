#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "core/ptx/types.h"

namespace warpglass::ptx {

/// Library functions that a kernel may call without defining them. Each runs as one instruction.
// clang-format off
enum class MathFunction : std::uint8_t {
    Sin, Cos, Tan, SinPi, CosPi, Asin, Acos, Atan, Sinh, Cosh, Tanh, Asinh, Acosh, Atanh,
    Exp, Exp2, Exp10, Expm1, Log, Log2, Log10, Log1p, Cbrt, Erf, Erfc, NormCdf, Lgamma, Tgamma, Logb,
    // Two arguments
    Pow, Atan2, Hypot, Fmod, Remainder, NextAfter,
    Count
};
// clang-format on

constexpr int arity(MathFunction function) { return function >= MathFunction::Pow ? 2 : 1; }

struct MathCall {
    MathFunction function;
    Type type;
};

/// Takes C's names (`sinf`, `pow`) and libdevice's (`__nv_sinf`, `__nv_fast_expf`).
std::optional<MathCall> math_call_named(std::string_view name);

}  // namespace warpglass::ptx
