#pragma once

#include <bit>
#include <concepts>
#include <cstdint>

namespace warpglass {

inline constexpr int warp_size = 32;

using LaneMask = std::uint32_t;  ///< Bit i is lane i of a warp.
using WarpMask = std::uint64_t;  ///< Bit i is warp slot i of an SM.
using Cycle = std::int64_t;

inline constexpr LaneMask all_lanes = ~LaneMask{0};

constexpr LaneMask lane_bit(int lane) { return LaneMask{1} << lane; }
constexpr WarpMask warp_bit(int slot) { return WarpMask{1} << slot; }
constexpr LaneMask first_lanes(int count) { return count >= warp_size ? all_lanes : lane_bit(count) - 1; }
constexpr WarpMask first_warps(int count) { return count >= 64 ? ~WarpMask{0} : warp_bit(count) - 1; }

/// The positions of a mask's set bits, lowest first: `for (int lane : Bits(mask))`.
template <std::unsigned_integral Mask>
class Bits {
public:
    constexpr explicit Bits(Mask mask) : rest_(mask) {}
    constexpr Bits begin() const { return *this; }
    constexpr Bits end() const { return Bits(0); }
    constexpr int operator*() const { return std::countr_zero(rest_); }
    constexpr Bits& operator++() {
        rest_ &= rest_ - 1;
        return *this;
    }
    constexpr bool operator==(const Bits&) const = default;

private:
    Mask rest_;
};

template <std::integral T>
constexpr T divide_up(T value, T divisor) {
    return (value + divisor - 1) / divisor;
}

template <std::integral T>
constexpr T round_up(T value, T unit) {
    return divide_up(value, unit) * unit;
}

/// A ratio that is 0 when there is nothing to divide by.
template <class Part, class Whole>
constexpr double share(Part part, Whole whole) {
    return whole == 0 ? 0.0 : static_cast<double>(part) / static_cast<double>(whole);
}

template <class Container>
constexpr int count_of(const Container& items) {
    return static_cast<int>(items.size());
}

}  // namespace warpglass
