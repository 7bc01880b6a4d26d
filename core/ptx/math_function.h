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
    Exp, Exp2, Exp10, Expm1, Log, Log2, Log10, Log1p, Logb, Cbrt, Rcbrt,
    Erf, Erfc, Erfcx, ErfInv, ErfcInv, NormCdf, NormCdfInv, Lgamma, Tgamma, I0, I1,
    Pow, Atan2, Hypot, Fmod, Remainder, NextAfter,
    Scalb,     // x times 2 to the y
    Quotient,  // the sign and the low three bits of the quotient that goes with Remainder
    Jn, Yn,    // Bessel's functions at x, of order y
    Count
};

constexpr int arity(MathFunction function) {
    using enum MathFunction;
    switch (function) {
        case Pow: case Atan2: case Hypot: case Fmod: case Remainder: case NextAfter: case Scalb: case Quotient:
        case Jn: case Yn:
            return 2;
        default:
            return 1;
    }
}
// clang-format on

struct MathCall {
    MathFunction function;
    Type type;
};

/// Takes C's names (`sinf`, `pow`) and libdevice's (`__nv_sinf`, `__nv_fast_expf`).
std::optional<MathCall> math_call_named(std::string_view name);
/// The name that a programmer knows a library function by.
std::string_view without_library_prefix(std::string_view name);

}  // namespace warpglass::ptx
