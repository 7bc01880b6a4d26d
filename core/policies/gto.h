#pragma once

#include "core/policies/warp_scheduler.h"
#include "core/support/processor.h"

namespace warpglass {

/// Keeps a warp until it stalls, then takes the oldest.
class GreedyThenOldest : public WarpScheduler {
public:
    int pick(const Candidates& candidates, const WarpAges& ages) override {
        WarpMask& last = last_[candidates.scheduler];
        if (arrived_ != 0) rank_arrivals(ages);
        const WarpMask choice = (candidates.eligible & last) != 0 ? last : candidates.eligible;
        int oldest = std::countr_zero(choice);
        while ((choice & older_than_[oldest]) != 0) oldest = std::countr_zero(choice & older_than_[oldest]);
        last = warp_bit(oldest);
        return oldest;
    }

    void warp_arrived(int slot) override {
        arrived_ |= warp_bit(slot);
        for (WarpMask& last : last_) last &= ~warp_bit(slot);
    }

private:
    WARPGLASS_OUT_OF_LINE void rank_arrivals(const WarpAges& ages) {
        // Arrivals are younger than all the others, so only their order among themselves needs the ages.
        for (WarpMask& older : older_than_) older &= ~arrived_;
        for (const int slot : Bits(arrived_)) {
            older_than_[slot] = ~arrived_;
            for (const int other : Bits(arrived_)) older_than_[slot] |= WarpMask{ages[other] < ages[slot]} << other;
        }
        arrived_ = 0;
    }

    std::array<WarpMask, most_schedulers> last_{};
    std::array<WarpMask, 64> older_than_{};
    WarpMask arrived_ = ~WarpMask{0};  ///< Since the last ranking.
};

}  // namespace warpglass
