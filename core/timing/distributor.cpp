#include "core/timing/distributor.h"

#include <algorithm>
#include <numeric>

namespace warpglass {

Distributor::Distributor(const Plan& plan, std::deque<TimedLaunch>& launches, std::deque<Sm>& sms,
                         const Preemptor& preemptor)
    : plan_(plan),
      launches_(launches),
      sms_(sms),
      preemptor_(preemptor),
      sm_order_(plan.gpu.timing.sms),
      room_(sm_order_.size()) {
    std::iota(sm_order_.begin(), sm_order_.end(), 0);
    if (plan.scenario.seed != 0) Random(~plan.scenario.seed).shuffle(sm_order_);
}

bool Distributor::may_place(const TimedLaunch& launch) const {
    if (!preemptor_.admits(launch)) return false;
    if (preemptor_.is_urgent(launch)) return true;
    const auto queue_of = [&](const TimedLaunch& each) { return each.plan.stream % plan_.hardware_queues; };
    return std::none_of(launches_.begin(), launches_.begin() + launch.index, [&](const TimedLaunch& earlier) {
        return (earlier.plan.stream == launch.plan.stream && !earlier.has_ended()) ||
               (queue_of(earlier) == queue_of(launch) && !earlier.is_placed());
    });
}

void Distributor::dispatch(Cycle now) {
    if (preemptor_.is_urgent(launches_.back())) place_blocks(launches_.back(), now);
    for (TimedLaunch& launch : launches_) place_blocks(launch, now);
}

void Distributor::place_blocks(TimedLaunch& launch, Cycle now) {
    if (launch.is_placed() || !may_place(launch)) return;
    for (std::size_t i = 0; i < room_.size(); ++i) room_[i] = sms_[sm_order_[i]].residency().room_for(launch);

    while (!launch.is_placed()) {
        const int chosen =
            plan_.placement == Placement::MostRoom ? place_most_room(room_) : place_round_robin(room_, last_served_);
        if (chosen < 0) break;
        last_served_ = chosen;
        --room_[chosen];
        const auto next = static_cast<int>(launch.placed++);
        sms_[sm_order_[chosen]].assign_block(launch, launch.order.empty() ? next : launch.order[next], now);
    }
}

bool Distributor::is_done() const { return std::ranges::all_of(launches_, &TimedLaunch::has_ended); }

}  // namespace warpglass
