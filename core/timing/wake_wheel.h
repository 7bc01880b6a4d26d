#pragma once

#include <array>
#include <bit>
#include <functional>
#include <numeric>
#include <utility>

#include "core/trace/run.h"

namespace warpglass {

/// Which warp slots to look at again in this cycle, and in each of the next 63.
class WakeWheel {
public:
    static constexpr int size = 64;

    void set(int slot, Cycle wake) {
        const auto at = static_cast<int>(wake & (size - 1));
        slots_[at] |= warp_bit(slot);
        occupied_ |= warp_bit(at);
    }

    WarpMask take(Cycle now) {
        const auto at = static_cast<int>(now & (size - 1));
        occupied_ &= ~warp_bit(at);
        return std::exchange(slots_[at], 0);
    }

    bool has_any(Cycle cycle) const { return (occupied_ >> (cycle & (size - 1)) & 1) != 0; }
    /// The slots that are set for any cycle.
    WarpMask all() const { return std::reduce(slots_.begin(), slots_.end(), WarpMask{0}, std::bit_or()); }

    /// The first cycle after `now` with a wake.
    Cycle next(Cycle now) const {
        if (occupied_ == 0) return never;
        return now + 1 + std::countr_zero(std::rotr(occupied_, static_cast<int>((now + 1) & (size - 1))));
    }

private:
    std::array<WarpMask, size> slots_{};
    std::uint64_t occupied_ = 0;
};

}  // namespace warpglass
