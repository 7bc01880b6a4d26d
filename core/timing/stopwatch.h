#pragma once

#include <algorithm>

#include "core/support/bits.h"

namespace warpglass {

/// Counts the cycles in which something holds, without being told of each one.
class Stopwatch {
public:
    /// Counts the cycles from `from` up to `until`. The last such stretch must be over.
    void run(Cycle from, Cycle until) {
        earlier_ += std::max<Cycle>(0, until_ - from_);
        from_ = from;
        until_ = until;
    }
    void stop(Cycle at) { until_ = std::min(until_, at); }

    bool is_over(Cycle now) const { return until_ <= now; }
    /// The cycles counted before `now`.
    Cycle elapsed(Cycle now) const { return earlier_ + std::max<Cycle>(0, std::min(now, until_) - from_); }

private:
    Cycle earlier_ = 0;
    Cycle from_ = 0;
    Cycle until_ = 0;
};

}  // namespace warpglass
