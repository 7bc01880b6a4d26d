#pragma once

#include <bit>
#include <cmath>
#include <concepts>
#include <cstdint>

#include "core/execution/context.h"

namespace warpglass {

template <class T>
T from_bits(std::uint64_t bits) {
    if constexpr (std::floating_point<T>) {
        return std::bit_cast<T>(static_cast<Word<T>>(bits));
    } else {
        return static_cast<T>(bits);
    }
}

/// Every NaN becomes the one that GPUs produce, since processors disagree on payloads.
template <class T>
Word<T> to_bits(T value) {
    if constexpr (std::floating_point<T>) {
        constexpr auto canonical_nan = static_cast<Word<T>>(sizeof(T) == 8 ? 0xFFF8'0000'0000'0000 : 0x7FFF'FFFF);
        return std::isnan(value) ? canonical_nan : std::bit_cast<Word<T>>(value);
    } else {
        return static_cast<Word<T>>(value);
    }
}

template <std::floating_point T>
T flushed(T value) {
    return std::fpclassify(value) == FP_SUBNORMAL ? std::copysign(T{0}, value) : value;
}

/// Clamps to [0, 1], with NaN as 0.
template <std::floating_point T>
T saturated(T value) {
    return value > 0 ? std::fmin(value, T{1}) : T{0};
}

/// A negative value becomes 0, and NaN stays.
inline double rectified(double value) { return value <= 0 ? 0 : value; }

}  // namespace warpglass
