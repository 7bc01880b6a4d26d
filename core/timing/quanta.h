#pragma once

#include <algorithm>

#include "core/gpu/timing.h"
#include "core/support/bits.h"

namespace warpglass {

/// Cuts time into quanta, each shorter than the L2's latency. Their lengths differ by a cycle at most, and a whole
/// number of them makes up the usual epochs.
class Quanta {
public:
    explicit Quanta(const Timing& timing)
        : per_period_(divide_up<Cycle>(period, std::max(1, std::min(timing.quantum, timing.l2_latency - 1)))) {}

    /// The first cycle after the quantum that this one lies in.
    Cycle end_for(Cycle cycle) const {
        const Cycle quantum = cycle * per_period_ / period;
        return divide_up((quantum + 1) * period, per_period_);
    }

private:
    static constexpr Cycle period = 2048;

    Cycle per_period_;
};

}  // namespace warpglass
