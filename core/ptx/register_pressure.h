#pragma once

#include <vector>

#include "core/ptx/live_ranges.h"

namespace warpglass::ptx {

/// The 32-bit words that machine code would keep live before an instruction. PTX keeps more: it has no immediate
/// offsets in arithmetic, no 32-bit addresses, and no operands from the constant bank.
struct Pressure {
    int per_lane = 0;
    int uniform = 0;  ///< Whole numbers that are the same in every lane, some of which hardware keeps once a warp.

    int words() const { return per_lane + uniform; }
    Pressure& operator+=(const Pressure& other) {
        per_lane += other.per_lane;
        uniform += other.uniform;
        return *this;
    }
    Pressure& operator-=(const Pressure& other) { return *this += {-other.per_lane, -other.uniform}; }
};

/// By instruction, with straight code in the most frugal order that was found.
std::vector<Pressure> register_pressure(const Kernel& kernel, LiveRanges& ranges);

}  // namespace warpglass::ptx
