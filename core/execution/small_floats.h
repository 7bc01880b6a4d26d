#pragma once

#include <cstdint>

#include "core/ptx/instruction.h"

/// F16, BF16 and TF32, which processors and compilers don't all have, and none in every rounding mode.
namespace warpglass {

/// The value of an F16, BF16, TF32, F32 or F64.
double float_value(ptx::Type type, std::uint64_t bits);
/// The F16, BF16 or TF32 that a value rounds to.
std::uint64_t small_float_bits(ptx::Type type, double value, ptx::Rounding rounding = ptx::Rounding::Nearest);
double largest_finite(ptx::Type type);
/// A zero of the same sign for a value that is subnormal in `type`.
double flushed_in(ptx::Type type, double value);

/// a + b, with the last bit set if it is inexact. Rounding that to fewer bits gives what rounding the true sum would.
double sum_rounded_to_odd(double a, double b);

/// The type of each part of a pair; any other type itself.
constexpr ptx::Type part_of(ptx::Type type) {
    if (type == ptx::Type::F16x2) return ptx::Type::F16;
    return type == ptx::Type::BF16x2 ? ptx::Type::BF16 : type;
}

}  // namespace warpglass
