#pragma once

#include "core/policies/warp_scheduler.h"

namespace warpglass {

/// Takes the first eligible warp after the last one that issued.
class LooseRoundRobin : public WarpScheduler {
public:
    LooseRoundRobin() { last_.fill(-1); }

    int pick(const Candidates& candidates, const WarpAges& /*ages*/) override {
        int& last = last_[candidates.scheduler];
        last = next_in_turn(candidates.eligible, last);
        return last;
    }

private:
    std::array<int, most_schedulers> last_{};
};

}  // namespace warpglass
