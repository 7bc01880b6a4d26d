#pragma once

#include <algorithm>
#include <array>

#include "core/timing/scoreboard.h"

namespace warpglass {

/// What keeps a warp from its next instruction. It is all that a wake needs, and is kept apart to stay in cache.
struct Waits {
    // In the order in which they are named, when several hold.
    std::array<std::uint32_t, 4> ends{0, 0, 0, Scoreboard::unknown};
    std::array<WarpState, 4> reasons{WarpState::Fetch, WarpState::Memory, WarpState::Execution, WarpState::Eligible};
    Unit unit = Unit::Alu;

    void hold(Cycle until, WarpState reason) {
        ends[0] = static_cast<std::uint32_t>(std::min(until, Scoreboard::unknown));
        reasons[0] = reason;
    }
    void await(const Scoreboard::Hazard& hazard) {
        ends[1] = hazard.memory_until;
        ends[2] = hazard.until;
    }
    bool awaits_answer() const { return ends[1] == Scoreboard::unknown; }
    /// The first that is not over.
    unsigned current(Cycle at) const {
        return unsigned{ends[0] <= at} * (1 + unsigned{ends[1] <= at} + unsigned{ends[2] <= at});
    }
    WarpState state(Cycle at) const { return reasons[current(at)]; }

    /// The cycles after `at` at which the fetch, then memory, then everything is no longer waited for.
    using Stages = std::array<Cycle, 3>;
    Stages stages_after(Cycle at) const {
        const Cycle fetch = std::max<Cycle>(ends[0] - at, 0);
        return {fetch, std::max(ends[1] - at, fetch), std::max(ends[2] - at, fetch)};
    }
};

}  // namespace warpglass
