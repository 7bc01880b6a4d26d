#pragma once

#include <cstdint>

namespace warpglass {

/// The shape of a block or grid, or a position in one.
struct Dim3 {
    int x = 1;
    int y = 1;
    int z = 1;

    constexpr std::int64_t count() const { return std::int64_t{x} * y * z; }

    constexpr int dimensions() const {
        if (z > 1) return 3;
        return y > 1 ? 2 : 1;
    }

    /// The inverse of linear ID = x + y·Dx + z·Dx·Dy.
    constexpr Dim3 position_of(std::int64_t linear) const {
        return {static_cast<int>(linear % x), static_cast<int>(linear / x % y), static_cast<int>(linear / x / y)};
    }

    bool operator==(const Dim3&) const = default;
};

}  // namespace warpglass
