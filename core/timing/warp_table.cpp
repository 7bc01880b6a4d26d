#include "core/timing/warp_table.h"

#include <utility>

namespace warpglass {

WarpTable::WarpTable(const Timing& timing, int slots, int schedulers, Pipelines& pipelines, SmRecorder* recorder)
    : full_fetch_buffer_(timing.fetch_width == 0 ? 0 : std::uint64_t{1} << (timing.fetch_width - 1)),
      taken_branch_latency_(timing.taken_branch_latency),
      barrier_latency_(timing.barrier_latency),
      recorder_(recorder),
      rows_(slots) {
    for (int scheduler = 0; scheduler < schedulers; ++scheduler) units_[scheduler] = pipelines.units_of(scheduler);
    for (int slot = 0; slot < slots; ++slot) rows_[slot].units = &units_[slot % schedulers];
}

WarpMask WarpTable::ready_for_global_loads() const {
    WarpMask found = 0;
    for (const int slot : Bits(ready() & wanting_[Pipe::LoadStore])) {
        if (rows_[slot].stream.next().access.is_global_load()) found |= warp_bit(slot);
    }
    return found;
}

WarpMask WarpTable::lively(WarpMask slots, Cycle now) const {
    WarpMask found = 0;
    for (const int slot : Bits(slots & working() & ~ended_)) {
        if (rows_[slot].operands.loaded.until() <= now) found |= warp_bit(slot);
    }
    return found;
}

WarpCounters WarpTable::counters(Cycle now) {
    int waiting = std::popcount(working() & unanswered_);
    for (const int slot : Bits(working() & ~ready_ & ~unanswered_)) {
        const Row& row = rows_[slot];
        const bool is_held = now < row.hold.until();
        const Stall wait = is_held ? row.hold : row.operands.loaded;
        const bool is_for_memory = !is_held || row.hold_reason == WarpState::Memory;
        const bool waits = is_for_memory && row.since <= now && now < wait.until();
        waiting += static_cast<int>(waits);
        unanswered_ |= WarpMask{waits && wait.until() == Stall::unknown} << slot;
    }
    int for_memory = 0;
    for (const int slot : Bits(ready() & wanting_[Pipe::LoadStore])) {
        for_memory += static_cast<int>(rows_[slot].stream.next().access.is_global);
    }
    return {.active = static_cast<float>(std::popcount(unpaused())),
            .waiting = static_cast<float>(waiting),
            .ready_for_alu = static_cast<float>(std::popcount(ready() & ~wanting_[Pipe::LoadStore])),
            .ready_for_memory = static_cast<float>(for_memory)};
}

WarpMask WarpTable::likely_to_issue(WarpMask answered) {
    const WarpMask starved = std::exchange(starved_, ready_);
    const WarpMask awake = (ready() & ~starved) | (wheel_.all() & ~dozing_) | answered;
    return awake == 0 ? 0 : awake | at_barrier_;
}

void WarpTable::arrive(int slot, Cycle fetched_at, Cycle now) {
    Row& row = rows_[slot];
    row.scoreboard.reset(row.stream.launch().issue_plan.scoreboard_entries);
    row.last_access = 0;
    row.tallies = row.stream.share().tallies.data();
    row.arrived = now;
    row.since = now;
    row.fetch_buffer = full_fetch_buffer_;
    row.hold = {std::max(fetched_at, now + 1), 0};
    row.hold_reason = WarpState::Fetch;
    resident_ |= warp_bit(slot);
    wait_for_next(row, slot, now);
}

WarpMask WarpTable::move_on(int slot, Stall result, Cycle now) {
    Row& row = rows_[slot];
    const Operation& issued = row.stream.next();
    end_readiness(row, slot, now);
    row.scoreboard.reserve(issued, result);

    WarpMask freed = 0;
    bool has_jumped = false;
    if (issued.ends_stretch) {
        freed = row.stream.leave_stretch();
        const bool passes_barrier = freed != 0 && (freed & warp_bit(row.stream.warp().index)) != 0;
        if (row.stream.warp().status != WarpStatus::Running || passes_barrier) {
            stop(slot, now);
            return freed;
        }
        row.stream.enter_next_stretch();
        has_jumped = &row.stream.next() != &issued + 1;
    } else {
        row.stream.step_within_stretch();
    }
    hold_for_fetch(row, has_jumped, now);
    wait_for_next(row, slot, now);
    return freed;
}

void WarpTable::wait_for_next(Row& row, int slot, Cycle now) {
    row.operands = row.scoreboard.hazard_of(row.stream.next());
    begin_waits(row);
    want_unit(row, slot);
    sleep(slot, row.ready_at, now);
}

void WarpTable::begin_waits(Row& row) {
    if (std::max(row.hold.until(), row.operands.loaded.until()) == Stall::unknown) {
        row.ready_at = Stall::unknown;
    } else {
        row.ready_at = book_waits(row, 1, {row.tallies, cycles_});
    }
}

void WarpTable::stop(int slot, Cycle now) {
    Row& row = rows_[slot];
    row.operands = {};
    if (row.stream.warp().status == WarpStatus::Done) {
        ended_ |= warp_bit(slot);
        row.drained_at = std::max(row.drained_at, now + 1);
        row.hold_reason = WarpState::Memory;
        wait_for_last_accesses(slot, now);
    } else {
        at_barrier_ |= warp_bit(slot);
        row.hold_reason = WarpState::Barrier;
        row.hold = {Stall::unknown, row.stream.next_index()};
        row.ready_at = Stall::unknown;
    }
}

/// A warp ends when its last access has been answered.
void WarpTable::wait_for_last_accesses(int slot, Cycle now) {
    Row& row = rows_[slot];
    const Cycle until = row.accesses_in_flight > 0 ? Stall::unknown : std::max(row.drained_at, now);
    row.hold = Stall::for_memory(until, row.last_access, Level::Stores);
    begin_waits(row);
    sleep(slot, row.ready_at, now);
}

WarpMask WarpTable::doze_on(WarpMask slots, Cycle now) {
    dozing_ &= ~slots;
    WarpMask asleep = 0;
    for (const int slot : Bits(slots)) {
        const Cycle until = rows_[slot].ready_at;
        if (until <= now) continue;
        asleep |= warp_bit(slot);
        sleep(slot, until, now);
    }
    return asleep;
}

void WarpTable::leave(WarpMask slots, Cycle now) {
    for (const int slot : Bits(slots)) {
        settle(slot, now, {rows_[slot].tallies, cycles_, recorder_});
        resident_warp_cycles_ += now - rows_[slot].arrived;
        if (recorder_ != nullptr) recorder_->note(slot, now, WarpState::Absent, 0);
    }
    resident_ &= ~slots;
    ended_ &= ~slots;
}

void WarpTable::complete(const Completion& completion, Cycle now) {
    const int slot = completion.slot;
    Row& row = rows_[slot];
    const Cycle ready = std::max(completion.ready, now);
    --row.accesses_in_flight;
    row.scoreboard.reserve(row.stream.operation(completion.operation),
                           Stall::for_memory(ready, completion.operation, completion.level));
    const Cycle holds_until = completion.level == Level::Stores ? ready : now;
    if (holds_until >= row.drained_at) {
        row.drained_at = holds_until;
        row.last_access = completion.operation;
    }
    unanswered_ &= ~warp_bit(slot);
    if ((ended_ & warp_bit(slot)) != 0) {
        wait_for_last_accesses(slot, now);
    } else if (row.operands.loaded.until() == Stall::unknown &&
               row.operands.loaded.operation() == completion.operation) {
        wait_for_next(row, slot, now);
    }
}

void WarpTable::release_from_barrier(int slot, Cycle now) {
    if ((at_barrier_ & warp_bit(slot)) == 0) return;
    at_barrier_ &= ~warp_bit(slot);
    Row& row = rows_[slot];
    // A barrier can be the last thing that a warp does.
    if (row.stream.warp().status != WarpStatus::Running) {
        settle_all(warp_bit(slot), std::max(now, row.since));
        return stop(slot, now);
    }
    row.hold = {now + barrier_latency_, row.hold.operation()};
    row.stream.enter_next_stretch();
    wait_for_next(row, slot, now);
}

void WarpTable::set_paused(WarpMask slots, Cycle now) {
    const WarpMask paused = slots & resident_ & ~ended_;
    settle_all(paused ^ paused_, now);
    paused_ = paused;
}

void WarpTable::set_held_back(WarpMask slots, Cycle now) {
    if (slots == held_back_) return;
    settle_all(slots ^ held_back_, now);
    held_back_ = slots;
}

bool WarpTable::is_still() const {
    return ended_ == 0 && std::ranges::all_of(rows_, [](const Row& row) { return row.accesses_in_flight == 0; });
}

void WarpTable::put_away(Cycle now) {
    saved_ = {.rows = std::vector<Row>(rows_.size()),
              .resident = resident_,
              .at_barrier = at_barrier_,
              .wanting = wanting_,
              .unit_of = unit_of_};
    leave(resident_, now);
    // Swapping leaves each warp where it is, so its block's pointer to it stays good.
    std::swap(rows_, saved_.rows);
    for (std::size_t slot = 0; slot < rows_.size(); ++slot) rows_[slot].units = saved_.rows[slot].units;
    ready_ = 0;
    at_barrier_ = 0;
    paused_ = 0;
    held_back_ = 0;
    dozing_ = 0;
    wanting_ = {};
    wheel_ = {};
}

void WarpTable::bring_back(Cycle now) {
    rows_ = std::move(saved_.rows);
    resident_ = saved_.resident;
    paused_ = saved_.resident;
    at_barrier_ = saved_.at_barrier;
    wanting_ = saved_.wanting;
    unit_of_ = saved_.unit_of;
    for (const int slot : Bits(resident_)) {
        rows_[slot].arrived = now;
        rows_[slot].since = now;
        begin_waits(rows_[slot]);
        sleep(slot, rows_[slot].ready_at, now);
    }
}

}  // namespace warpglass
