#pragma once

#include <array>

#include "core/timing/waits.h"
#include "core/trace/totals.h"

namespace warpglass {

/// The state of each of an SM's warp slots, as a set per state, and the cycles spent in each.
class WarpStates {
public:
    WarpStates() {
        of_slot_.fill(WarpState::Absent);
        sets_[index_of(WarpState::Absent)] = ~WarpMask{0};
    }

    WarpState of(int slot) const { return of_slot_[slot]; }
    WarpMask in(WarpState state) const { return sets_[index_of(state)]; }
    WarpMask unpaused() const { return ~(in(WarpState::Absent) | in(WarpState::Paused)); }

    void set(int slot, WarpState state, Cycle at) {
        const std::size_t old = index_of(of_slot_[slot]);
        of_slot_[slot] = state;
        sets_[old] &= ~warp_bit(slot);
        sets_[index_of(state)] |= warp_bit(slot);
        balance_[old] += at;
        balance_[index_of(state)] -= at;
    }

    /// Counts the coming waits of a warp that stays in the set of ready ones; a `sign` of -1 takes that back.
    void book_ahead(const Waits::Stages& stages, int sign) {
        for (std::size_t i = 0; i < stages.size(); ++i) booked_[i] += sign * stages[i];
    }

    StateCycles cycles_until(Cycle now) const {
        StateCycles cycles;
        for (const WarpState state : every<WarpState>())
            cycles[state] = balance_[index_of(state)] + now * std::popcount(in(state));
        cycles[WarpState::Fetch] += booked_[0];
        cycles[WarpState::Memory] += booked_[1] - booked_[0];
        cycles[WarpState::Execution] += booked_[2] - booked_[1];
        cycles[WarpState::Eligible] -= booked_[2];
        return cycles;
    }

private:
    static constexpr std::size_t index_of(WarpState state) { return static_cast<std::size_t>(state); }

    std::array<WarpMask, enum_count<WarpState> + 1> sets_{};
    /// The times at which warps left the state, less those at which they entered it.
    std::array<Cycle, enum_count<WarpState> + 1> balance_{};
    Waits::Stages booked_{};
    std::array<WarpState, 64> of_slot_{};
};

}  // namespace warpglass
