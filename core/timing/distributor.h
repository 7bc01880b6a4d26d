#pragma once

#include <deque>
#include <vector>

#include "core/timing/preemptor.h"

namespace warpglass {

/// Hands out blocks. A stream runs its kernels in order, and the kernel at the head of a hardware queue places
/// all its blocks before the next one in that queue places any.
class Distributor {
public:
    Distributor(const Plan& plan, std::deque<TimedLaunch>& launches, std::deque<Sm>& sms, const Preemptor& preemptor);

    /// Assigns all the blocks that have room.
    void dispatch(Cycle now);
    bool is_done() const;

private:
    bool may_place(const TimedLaunch& launch) const;
    void place_blocks(TimedLaunch& launch, Cycle now);

    const Plan& plan_;
    std::deque<TimedLaunch>& launches_;
    std::deque<Sm>& sms_;
    const Preemptor& preemptor_;
    std::vector<int> sm_order_;  ///< Breaks ties; a seed shuffles it. `room_` is in this order.
    std::vector<int> room_;
    int last_served_ = -1;
};

}  // namespace warpglass
