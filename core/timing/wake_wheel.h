#pragma once

#include <algorithm>
#include <array>
#include <bit>

#include "core/timing/waits.h"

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

    /// Wakes the slot after its last stage, unless that is over already. The earlier stages' cycles are visited too,
    /// since each visit passes the schedulers' turn on.
    void set_after(int slot, Cycle at, const Waits::Stages& stages) {
        slots_[(at + stages.back()) & (size - 1)] |= WarpMask{stages.back() > 0} << slot;
        std::uint64_t visits = 0;
        for (const Cycle stage : stages) visits |= std::uint64_t{1} << stage;
        occupied_ |= std::rotl(visits & ~std::uint64_t{1}, static_cast<int>(at & (size - 1)));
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
