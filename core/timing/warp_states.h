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
        balance_[index_of(WarpState::Fetch)] += sign * stages[0];
        balance_[index_of(WarpState::Memory)] += sign * (stages[1] - stages[0]);
        balance_[index_of(WarpState::Execution)] += sign * (stages[2] - stages[1]);
        balance_[index_of(WarpState::Eligible)] -= sign * stages[2];
    }

    StateCycles cycles_until(Cycle now) const {
        StateCycles cycles;
        for (const WarpState state : every<WarpState>())
            cycles[state] = balance_[index_of(state)] + now * std::popcount(in(state));
        return cycles;
    }

private:
    static constexpr std::size_t index_of(WarpState state) { return static_cast<std::size_t>(state); }

    std::array<WarpMask, enum_count<WarpState> + 1> sets_{};
    /// The times at which warps left the state, less those at which they entered it.
    std::array<Cycle, enum_count<WarpState> + 1> balance_{};
    std::array<WarpState, 64> of_slot_{};
};

}  // namespace warpglass
