#pragma once

#include <algorithm>

#include "core/support/bits.h"

namespace warpglass {

/// Counts the cycles in which something holds, without being told of each one.
class Stopwatch {
public:
    /// Counts the cycles from `from` up to `until`. The last such stretch must be over.
    void run(Cycle from, Cycle until) {
        total_ += std::max<Cycle>(0, until - from);
        until_ = until;
    }
    /// Not before the last stretch has begun.
    void stop(Cycle at) {
        total_ = elapsed(at);
        until_ = std::min(until_, at);
    }

    Cycle until() const { return until_; }
    bool is_over(Cycle now) const { return until_ <= now; }
    /// The cycles counted before `now`, by when the last stretch must have begun.
    Cycle elapsed(Cycle now) const { return total_ + std::min<Cycle>(0, now - until_); }
    /// All its cycles, once it is over.
    Cycle total() const { return total_; }

private:
    Cycle total_ = 0;  ///< With those that are still to come.
    Cycle until_ = 0;
};

}  // namespace warpglass
