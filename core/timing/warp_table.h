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
/// its cycles are booked all at once when it issues again. Its state in any cycle between follows from its row.
class WarpTable {
public:
    WarpTable(const Timing& timing, int slots, int schedulers, const Pipelines& pipelines, SmRecorder* recorder);

    InstructionStream& stream(int slot) { return rows_[slot].stream; }
    const InstructionStream& stream(int slot) const { return rows_[slot].stream; }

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
    WarpCounters counters(Cycle now) const;

    void prefetch(WarpMask slots) const;

    /// The warp's stream has been started. Its first operation is fetched by `fetched_at`.
    void arrive(int slot, Cycle fetched_at, Cycle now);
    /// Readies the warps whose wait ends now. Returns those that have ended, which leave the table.
    WarpMask wake(Cycle now);
    Cycle next_wake(Cycle now) const { return wheel_.next(now); }

    /// Books the issue of the warp's next operation, whose result comes at `result`, and moves the warp on.
    /// Returns the warps of its block that a barrier let go.
    WarpMask issue(int slot, Stall result, Cycle now);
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

    /// The totals up to `now`. What is not booked yet goes into copies of the launches' tallies and of the log.
    SmTotals report(Cycle now, std::vector<OperationTallies>& tallies, SmRecorder* recorder) const;

private:
    struct alignas(64) Row {
        Cycle since = 0;  ///< Its cycles before this one are booked.
        Stall hold;       ///< For a fetch, a barrier or, once it has ended, its last accesses.
        Hazard operands;
        Cycle full_before = 0;  ///< Its unit's count of full cycles, when the warp became ready.
        OperationTally* tallies = nullptr;
        const Stopwatch* unit_full = nullptr;  ///< Of the unit that its next operation needs.
        WarpState hold_reason = WarpState::Fetch;
        Pipe pipe = Pipe::Float;
        std::uint8_t scheduler = 0;
        int fetched = 0;
        int accesses_in_flight = 0;
        int last_access = 0;  ///< The operation that is answered last.
        Cycle arrived = 0;
        Cycle drained_at = 0;
        Scoreboard scoreboard;
        InstructionStream stream;

        Cycle ready_at() const { return std::max(hold.until(), operands.all.until()); }
    };

    struct SavedWarps {
        std::vector<Row> rows;
        WarpMask resident = 0;
        WarpMask at_barrier = 0;
        EnumArray<Pipe, WarpMask> wanting;
    };

    static Cycle full_cycles(const Row& row, Cycle now) { return row.unit_full->elapsed(now); }
    void account(int slot, Cycle to, const Books& books) const;
    WARPGLASS_OUT_OF_LINE void log_waits(int slot, Cycle to, SmRecorder& recorder) const;
    WARPGLASS_OUT_OF_LINE void account_as_suspended(int slot, Cycle to, const Books& books) const;
    WARPGLASS_OUT_OF_LINE void book_all(WarpMask slots, Cycle now);
    void hold_for_fetch(Row& row, int issued, Cycle now) const;
    /// Notes what the warp's next operation needs, and sleeps until it has that.
    void look_ahead(int slot, Cycle now);
    void sleep(int slot, Cycle now);
    WARPGLASS_OUT_OF_LINE void stop(int slot, Cycle now);
    void wait_for_last_accesses(int slot, Cycle now);
    WARPGLASS_OUT_OF_LINE void leave(WarpMask slots, Cycle now);

    const Timing& timing_;
    const Pipelines& pipelines_;
    SmRecorder* recorder_;
    std::vector<Row> rows_;

    WarpMask resident_ = 0;
    WarpMask ready_ = 0;
    WarpMask at_barrier_ = 0;
    WarpMask ended_ = 0;  ///< They wait for their last accesses.
    WarpMask paused_ = 0;
    WarpMask held_back_ = 0;
    EnumArray<Pipe, WarpMask> wanting_;
    StateCycles cycles_;
    std::int64_t resident_warp_cycles_ = 0;
    WakeWheel wheel_;
    SavedWarps saved_;
};

// What follows runs for every issue, and is here so that the SM's loop can inline it.

inline void WarpTable::account(int slot, Cycle to, const Books& books) const {
    if (((paused_ | held_back_) & warp_bit(slot)) != 0) return account_as_suspended(slot, to, books);
    const Row& row = rows_[slot];
    Cycle from = row.since;
    const auto charge = [&](WarpState state, Stall stall) {
        const Cycle end = std::min(std::max(stall.until(), from), to);
        books.operations[stall.operation()].cycles[state] += end - from;
        books.sm[state] += end - from;
        from = end;
    };
    charge(row.hold_reason, row.hold);
    charge(WarpState::Memory, row.operands.memory);
    charge(WarpState::Execution, row.operands.all);

    // Since then it has been ready: throttled while its unit was full, and else passed over.
    const Cycle throttled = std::clamp<Cycle>(full_cycles(row, to) - row.full_before, 0, to - from);
    StateCycles& own = books.operations[row.stream.next_index()].cycles;
    own[WarpState::Throttled] += throttled;
    own[WarpState::Eligible] += to - from - throttled;
    books.sm[WarpState::Throttled] += throttled;
    books.sm[WarpState::Eligible] += to - from - throttled;
    if (books.recorder != nullptr) log_waits(slot, to, *books.recorder);
}

inline WarpMask WarpTable::wake(Cycle now) {
    WarpMask woken = 0;
    for (const int slot : Bits(wheel_.take(now))) {
        Row& row = rows_[slot];
        if (row.ready_at() > now) {
            sleep(slot, now);
            continue;
        }
        woken |= warp_bit(slot);
        row.full_before = full_cycles(row, now);
    }
    const WarpMask leaving = woken & ended_;
    ready_ |= woken & ~leaving;
    if (leaving != 0) leave(leaving, now);
    return leaving;
}

inline WarpMask WarpTable::issue(int slot, Stall result, Cycle now) {
    Row& row = rows_[slot];
    const int issued = row.stream.next_index();
    const Operation& operation = row.stream.next();
    account(slot, now, {row.tallies, cycles_, recorder_});
    ++row.tallies[issued].cycles[WarpState::Issued];
    row.tallies[issued].lanes += std::popcount(row.stream.lanes());
    ++cycles_[WarpState::Issued];
    if (recorder_ != nullptr) recorder_->note(slot, now, WarpState::Issued, operation.pc);
    row.since = now + 1;
    ready_ &= ~warp_bit(slot);

    row.scoreboard.reserve(operation, result);
    row.accesses_in_flight += static_cast<int>(result.until() == Stall::unknown);
    WarpMask freed = 0;
    if (operation.ends_stretch) {
        freed = row.stream.take_freed();
        const bool passes_barrier = (freed & warp_bit(row.stream.warp().index)) != 0;
        if (row.stream.warp().status != WarpStatus::Running || passes_barrier) {
            stop(slot, now);
            return freed;
        }
        row.stream.enter_next_stretch();
    } else {
        row.stream.step_within_stretch();
    }
    hold_for_fetch(row, issued, now);
    look_ahead(slot, now);
    return freed;
}

inline void WarpTable::hold_for_fetch(Row& row, int issued, Cycle now) const {
    const int next = row.stream.next_index();
    ++row.fetched;
    int delay = row.fetched == timing_.fetch_width ? 2 : 1;
    if (next != issued + 1) delay = timing_.taken_branch_latency;
    if (delay > 1 || timing_.fetch_width == 0) row.fetched = 0;
    row.hold = {now + delay, next};
    row.hold_reason = WarpState::Fetch;
}

inline void WarpTable::look_ahead(int slot, Cycle now) {
    Row& row = rows_[slot];
    const Operation& next = row.stream.next();
    wanting_[row.pipe] &= ~warp_bit(slot);
    row.pipe = next.pipe;
    row.unit_full = &pipelines_.full(row.pipe, row.scheduler);
    wanting_[row.pipe] |= warp_bit(slot);
    row.operands = row.scoreboard.hazard_of(next);
    sleep(slot, now);
}

inline void WarpTable::sleep(int slot, Cycle now) {
    const Cycle until = rows_[slot].ready_at();
    wheel_.set(slot, std::max(until, now), now, until != Stall::unknown);
}

}  // namespace warpglass
