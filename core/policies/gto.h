#pragma once

#include "core/policies/warp_scheduler.h"

namespace warpglass {

/// Keeps a warp until it stalls, then takes the oldest.
class GreedyThenOldest : public WarpScheduler {
public:
    int pick(const Candidates& candidates, const WarpAges& ages) override {
        WarpMask& last = last_[candidates.scheduler];
        if ((candidates.eligible & last) != 0) return std::countr_zero(last);
        int oldest = std::countr_zero(candidates.eligible);
        for (const int slot : Bits(candidates.eligible)) oldest = ages[slot] < ages[oldest] ? slot : oldest;
        last = warp_bit(oldest);
        return oldest;
    }

    void warp_arrived(int slot) override {
        for (WarpMask& last : last_) last &= ~warp_bit(slot);
    }

private:
    std::array<WarpMask, most_schedulers> last_{};
};

}  // namespace warpglass
