#pragma once

#include <algorithm>
#include <bit>
#include <vector>

#include "core/policies/equalizer.h"
#include "core/timing/instruction_stream.h"
#include "core/timing/pipelines.h"
#include "core/timing/scoreboard.h"
#include "core/timing/wake_wheel.h"

namespace warpglass {

/// Where a warp's cycles are written down.
struct Books {
    OperationTally* operations = nullptr;  ///< Of its launch.
    StateCycles& sm;
    SmRecorder* recorder = nullptr;
};

/// One SM's resident warps, each with its next operation and what that waits for.
///
/// When a warp issues, the scoreboard tells how long it will wait and for what. So it sleeps until it is ready, and
/// its state in any cycle between follows from its row. Its waits are booked ahead, as soon as their end is known.
/// A pause or a report that falls within them takes them back.
class WarpTable {
public:
    WarpTable(const Timing& timing, int slots, int schedulers, Pipelines& pipelines, SmRecorder* recorder);

    InstructionStream& stream(int slot) { return rows_[slot].stream; }
    const InstructionStream& stream(int slot) const { return rows_[slot].stream; }
    /// The unit that the warp's next operation needs.
    Pipeline& unit(int slot) { return *unit_of_[slot]; }

    WarpMask resident() const { return resident_; }
    WarpMask unpaused() const { return resident_ & ~paused_; }
    /// Those that are neither paused nor at a barrier.
    WarpMask working() const { return unpaused() & ~at_barrier_; }
    /// Those that have their operands, and are not paused.
    WarpMask ready() const { return ready_ & ~paused_; }
    /// Those whose next operation needs this pipe.
    WarpMask wanting(Pipe pipe) const { return wanting_[pipe]; }
    WarpMask ready_for_global_loads() const;
    /// Those among `slots` that wait for nothing long: not memory, a barrier or a pause.
    WarpMask lively(WarpMask slots, Cycle now) const;
    /// The warps as Equalizer counts them, after the issues of cycle `now`.
    WarpCounters counters(Cycle now);

    // For SmPrefetcher:
    /// The warps that are likely to issue soon, if these are answered.
    WarpMask likely_to_issue(WarpMask answered);
    /// Each calls `visit` with the start and size of the parts that the warp touches when it issues.
    template <class Visit>
    void visit_row(int slot, Visit visit) const {
        const Row& row = rows_[slot];
        const auto* const end = reinterpret_cast<const std::byte*>(&row.stream.warp().spin.recent);
        visit(&row, end - reinterpret_cast<const std::byte*>(&row));
    }
    template <class Visit>
    void visit_state(int slot, Visit visit) const {
        visit(rows_[slot].scoreboard.entries().data(), rows_[slot].scoreboard.entries().size_bytes());
        rows_[slot].stream.visit_arrays(visit);
    }

    /// The warp's stream has been started. Its first operation is fetched by `fetched_at`.
    void arrive(int slot, Cycle fetched_at, Cycle now);
    /// Readies the warps whose wait ends now. Returns those that have ended, which leave the table.
    WarpMask wake(Cycle now);
    bool has_wake_at(Cycle cycle) const { return wheel_.has_any(cycle); }
    Cycle next_wake(Cycle now) const { return wheel_.next(now); }

    /// Books the issue of the warp's next operation, and the cycles for which it was ready. Its unit must not have
    /// taken it yet.
    void book_issue(int slot, Cycle now);
    /// Puts the same into the log.
    void log_issue(int slot, Cycle now) const;
    void note_access_in_flight(int slot) { ++rows_[slot].accesses_in_flight; }
    /// Takes the warp past the operation that it issued, whose result comes at `result`.
    /// Returns the warps of its block that a barrier let go.
    WarpMask move_on(int slot, Stall result, Cycle now);
    /// `book_issue`, its unit's `accept` and `move_on` in one, for a routine operation.
    void issue_routine(int slot, Cycle now);
    void complete(const Completion& completion, Cycle now);
    void release_from_barrier(int slot, Cycle now);
    void set_paused(WarpMask slots, Cycle now);
    void set_held_back(WarpMask slots, Cycle now);

    /// Whether no warp has an access under way, or is about to leave.
    bool is_still() const;
    /// Empties the table of its warps, which are still and paused, and keeps them for `bring_back`.
    void put_away(Cycle now);
    /// The table must be empty. The warps come back paused.
    void bring_back(Cycle now);

    /// Moves what has been issued since the last call into the chip's counts.
    void hand_in_issues(Activity& activity);
    /// The totals up to `now`. It settles the open waits in copies of the launches' tallies and of the log.
    SmTotals report(Cycle now, std::vector<OperationTallies>& tallies, SmRecorder* recorder) const;

private:
    struct alignas(64) Row {
        Cycle since = 0;     ///< Its cycles before this one are settled.
        Cycle ready_at = 0;  ///< Not before `since`. Unless it is unknown, the waits between the two are booked.
        Stall hold;          ///< For a fetch, a barrier or, once it has ended, its last accesses.
        Hazard operands;
        OperationTally* tallies = nullptr;
        const Units* units = nullptr;    ///< Of its scheduler.
        std::uint64_t fetch_buffer = 0;  ///< One bit, which each issue moves down. At the bottom, a cycle is lost.
        WarpState hold_reason = WarpState::Fetch;
        int accesses_in_flight = 0;
        int last_access = 0;  ///< The operation that is answered last.
        Cycle drained_at = 0;
        Scoreboard scoreboard;
        InstructionStream stream;
        Cycle arrived = 0;

        /// Calls `visit` with each of its waits, in the order in which they are booked.
        template <class Visit>
        void for_each_wait(Visit visit) const {
            visit(hold_reason, hold);
            visit(WarpState::Memory, operands.loaded);
            visit(WarpState::Execution, operands.computed);
        }
    };

    struct SavedWarps {
        std::vector<Row> rows;
        WarpMask resident = 0;
        WarpMask at_barrier = 0;
        EnumArray<Pipe, WarpMask> wanting;
        std::array<Pipeline*, 64> unit_of{};
    };

    static void book(WarpState state, int operation, Cycle cycles, const Books& books) {
        books.operations[operation].cycles[state] += cycles;
        books.sm[state] += cycles;
    }
    /// Books all of the warp's waits and returns their end. With a `sign` of -1, it takes them back.
    static Cycle book_waits(const Row& row, int sign, const Books& books);
    /// Leaves just the warp's cycles before `to` booked, wherever in its waits that falls.
    void settle(int slot, Cycle to, const Books& books) const;
    WARPGLASS_OUT_OF_LINE void log_waits(int slot, Cycle to, SmRecorder& recorder) const;
    WARPGLASS_OUT_OF_LINE void settle_all(WarpMask slots, Cycle now);
    /// Finds when the warp's waits end, and books them.
    void begin_waits(Row& row);
    /// Returns when the next operation has been fetched.
    Cycle hold_for_fetch(Row& row, bool has_jumped, Cycle now) const;
    void end_readiness(Row& row, int slot, Cycle now);
    void want_unit(const Row& row, int slot);
    /// Notes what the warp's next operation needs, and sleeps until it has that.
    void wait_for_next(Row& row, int slot, Cycle now);
    void sleep(int slot, Cycle until, Cycle now);
    /// Sends those of the dozing warps back to sleep that are not due yet, and returns them.
    WARPGLASS_OUT_OF_LINE WarpMask doze_on(WarpMask slots, Cycle now);
    WARPGLASS_OUT_OF_LINE void stop(int slot, Cycle now);
    void wait_for_last_accesses(int slot, Cycle now);
    WARPGLASS_OUT_OF_LINE void leave(WarpMask slots, Cycle now);

    std::uint64_t full_fetch_buffer_;  ///< 0 where fetch keeps up.
    int taken_branch_latency_;
    int barrier_latency_;
    SmRecorder* recorder_;
    std::vector<Row> rows_;
    std::array<Units, most_schedulers> units_;

    WarpMask resident_ = 0;
    WarpMask ready_ = 0;
    WarpMask at_barrier_ = 0;
    WarpMask ended_ = 0;  ///< They wait for their last accesses.
    WarpMask paused_ = 0;
    WarpMask held_back_ = 0;
    WarpMask starved_ = 0;     ///< They have been ready ever since the last `likely_to_issue`.
    WarpMask dozing_ = 0;      ///< Their wait outlasts the wheel, so it wakes them early.
    WarpMask unanswered_ = 0;  ///< `counters` has seen that they wait for an answer from memory.
    EnumArray<Pipe, WarpMask> wanting_;
    StateCycles cycles_;
    std::int64_t issues_handed_in_ = 0;
    std::int64_t instructions_ = 0;  ///< Not handed in yet, as is the next.
    std::int64_t lanes_ = 0;
    std::int64_t resident_warp_cycles_ = 0;
    WakeWheel wheel_;
    // By slot, and apart from the rows so that a wake needs none of those:
    std::array<Pipeline*, 64> unit_of_{};  ///< That its next operation needs.
    std::array<Cycle, 64> full_before_{};  ///< That unit's count of full cycles, when the warp became ready.
    SavedWarps saved_;
};

// What follows runs for every issue, and is here so that the SM's loop can inline it.

inline WarpMask WarpTable::wake(Cycle now) {
    WarpMask woken = wheel_.take(now);
    WarpMask leaving = 0;
    if ((woken & (dozing_ | ended_)) != 0) [[unlikely]] {
        woken &= ~doze_on(woken & dozing_, now);
        leaving = woken & ended_;
        woken &= ~leaving;
        if (leaving != 0) leave(leaving, now);
    }
    starved_ &= ready_;
    ready_ |= woken;
    for (const int slot : Bits(woken)) full_before_[slot] = unit_of_[slot]->full.elapsed(now);
    return leaving;
}

inline void WarpTable::book_issue(int slot, Cycle now) {
    const Row& row = rows_[slot];
    const Operation& issued = row.stream.next();
    const Books books{row.tallies, cycles_};
    const std::int64_t lanes = row.stream.lane_count();
    const Cycle throttled = unit_of_[slot]->full.total() - full_before_[slot];
    const Cycle passed_over = now - row.ready_at - throttled;
    book(WarpState::Throttled, issued.index, throttled, books);
    book(WarpState::Issued, issued.index, 1, books);
    books.operations[issued.index].lanes += lanes;
    instructions_ += issued.instructions;
    book(WarpState::Eligible, issued.index, passed_over, books);
    lanes_ += issued.instructions * lanes;
}

inline void WarpTable::issue_routine(int slot, Cycle now) {
    Row& row = rows_[slot];
    const Operation& issued = row.stream.next();
    book_issue(slot, now);
    const Stall result(unit_of_[slot]->accept(issued.interval, now) + issued.latency, issued.index);
    end_readiness(row, slot, now);

    row.scoreboard.reserve_first(issued, result);
    row.stream.step_within_stretch();
    const Operation& next = row.stream.next();
    const Stall computed = row.scoreboard.computed_for(next);
    row.operands.computed = computed;
    want_unit(row, slot);

    // As `begin_waits`, without the waits that this operation can't have.
    const Books books{row.tallies, cycles_};
    const bool has_fetch_buffer = full_fetch_buffer_ != 0;
    const Cycle fetched_at = has_fetch_buffer ? hold_for_fetch(row, false, now) : now + 1;
    Cycle loaded_at = fetched_at;
    if (needs_a_load(next)) {
        const Stall loaded = row.scoreboard.loaded_for(next);
        row.operands.loaded = loaded;
        row.ready_at = Stall::unknown;
        if (loaded.until() == Stall::unknown) return;
        loaded_at = std::max(fetched_at, loaded.until());
        book(WarpState::Memory, loaded.operation(), loaded_at - fetched_at, books);
    }
    if (has_fetch_buffer) book(WarpState::Fetch, next.index, fetched_at - now - 1, books);
    const Cycle ready_at = std::max(loaded_at, computed.until());
    row.ready_at = ready_at;
    book(WarpState::Execution, computed.operation(), ready_at - loaded_at, books);
    sleep(slot, ready_at, now);
}

inline void WarpTable::end_readiness(Row& row, int slot, Cycle now) {
    row.since = now + 1;
    ready_ &= ~warp_bit(slot);
    wanting_[row.stream.next().pipe] &= ~warp_bit(slot);
}

inline void WarpTable::want_unit(const Row& row, int slot) {
    const Pipe pipe = row.stream.next().pipe;
    unit_of_[slot] = (*row.units)[pipe];
    wanting_[pipe] |= warp_bit(slot);
}

inline Cycle WarpTable::hold_for_fetch(Row& row, bool has_jumped, Cycle now) const {
    // Shifts, since the compiler would make a count's test a branch, which is often mispredicted.
    const std::uint64_t refills = row.fetch_buffer & 1;
    row.fetch_buffer = has_jumped ? full_fetch_buffer_ : row.fetch_buffer >> 1 | (full_fetch_buffer_ & (0 - refills));
    const Cycle delay = has_jumped ? taken_branch_latency_ : 1 + static_cast<Cycle>(refills);
    row.hold = {now + delay, row.stream.next_index()};
    row.hold_reason = WarpState::Fetch;
    return now + delay;
}

inline void WarpTable::sleep(int slot, Cycle until, Cycle now) {
    const Cycle horizon = now + WakeWheel::size - 1;
    if (until <= horizon) [[likely]] {
        wheel_.set(slot, until);
    } else if (until != Stall::unknown) {
        dozing_ |= warp_bit(slot);
        wheel_.set(slot, horizon);
    }
}

}  // namespace warpglass
