#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

#include "core/trace/run.h"

namespace warpglass {

/// Which warp slots to look at again in each of the next 63 cycles. A later wake comes early, and is set again.
class WakeWheel {
public:
    static constexpr int size = 64;

    /// Does nothing unless `is_wanted`, and takes no branch over it.
    void set(int slot, Cycle wake, Cycle now, bool is_wanted = true) {
        const auto at = static_cast<int>(std::min(wake, now + size - 1) & (size - 1));
        slots_[at] |= WarpMask{is_wanted} << slot;
        occupied_ |= WarpMask{is_wanted} << at;
    }

    WarpMask take(Cycle now) {
        const auto at = static_cast<int>(now & (size - 1));
        occupied_ &= ~warp_bit(at);
        return std::exchange(slots_[at], 0);
    }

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
