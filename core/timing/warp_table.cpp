#include "core/timing/warp_table.h"

#include <utility>

namespace warpglass {

WarpTable::WarpTable(const Timing& timing, int slots, int schedulers, const Pipelines& pipelines, SmRecorder* recorder)
    : timing_(timing), pipelines_(pipelines), recorder_(recorder), rows_(slots) {
    for (int slot = 0; slot < slots; ++slot) rows_[slot].scheduler = static_cast<std::uint8_t>(slot % schedulers);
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
        if (rows_[slot].operands.memory.until() <= now) found |= warp_bit(slot);
    }
    return found;
}

WarpCounters WarpTable::counters(Cycle now) const {
    int waiting = 0;
    for (const int slot : Bits(working() & ~ready_)) {
        const Row& row = rows_[slot];
        const bool is_held = now < row.hold.until();
        const bool waits = is_held ? row.hold_reason == WarpState::Memory : now < row.operands.memory.until();
        waiting += static_cast<int>(waits && row.since <= now);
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

void WarpTable::prefetch(WarpMask slots) const {
    constexpr std::size_t busy_bytes_of_row = 448;
    // All rows come first, since they say where the rest lies.
    for (const int slot : Bits(slots)) warpglass::prefetch(&rows_[slot], busy_bytes_of_row);
    for (const int slot : Bits(slots)) {
        rows_[slot].scoreboard.prefetch();
        rows_[slot].stream.prefetch();
    }
}

void WarpTable::arrive(int slot, Cycle fetched_at, Cycle now) {
    Row& row = rows_[slot];
    row.scoreboard.reset(row.stream.launch().issue_plan.registers);
    row.last_access = 0;
    row.tallies = row.stream.share().tallies.data();
    row.arrived = now;
    row.since = now;
    row.fetched = 0;
    row.hold = {std::max(fetched_at, now + 1), 0};
    row.hold_reason = WarpState::Fetch;
    resident_ |= warp_bit(slot);
    look_ahead(slot, now);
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
    }
}

/// A warp ends when its last access has been answered.
void WarpTable::wait_for_last_accesses(int slot, Cycle now) {
    Row& row = rows_[slot];
    const Cycle until = row.accesses_in_flight > 0 ? Stall::unknown : std::max(row.drained_at, now);
    row.hold = {until, row.last_access, Level::Stores};
    sleep(slot, now);
}

void WarpTable::leave(WarpMask slots, Cycle now) {
    book_all(slots, now);
    for (const int slot : Bits(slots)) {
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
    if ((ended_ & warp_bit(slot)) != 0) {
        wait_for_last_accesses(slot, now);
    } else if (row.operands.all.until() == Stall::unknown) {
        look_ahead(slot, now);
    }
}

void WarpTable::release_from_barrier(int slot, Cycle now) {
    if ((at_barrier_ & warp_bit(slot)) == 0) return;
    at_barrier_ &= ~warp_bit(slot);
    Row& row = rows_[slot];
    // A barrier can be the last thing that a warp does.
    if (row.stream.warp().status != WarpStatus::Running) {
        book_all(warp_bit(slot), std::max(now, row.since));
        return stop(slot, now);
    }
    row.hold = {now + timing_.barrier_latency, row.hold.operation()};
    row.stream.enter_next_stretch();
    look_ahead(slot, now);
}

void WarpTable::set_paused(WarpMask slots, Cycle now) {
    const WarpMask paused = slots & resident_ & ~ended_;
    book_all(paused ^ paused_, now);
    paused_ = paused;
}

void WarpTable::set_held_back(WarpMask slots, Cycle now) {
    if (slots == held_back_) return;
    book_all(slots ^ held_back_, now);
    held_back_ = slots;
}

bool WarpTable::is_still() const {
    return ended_ == 0 && std::ranges::all_of(rows_, [](const Row& row) { return row.accesses_in_flight == 0; });
}

void WarpTable::put_away(Cycle now) {
    saved_ = {
        .rows = std::vector<Row>(rows_.size()), .resident = resident_, .at_barrier = at_barrier_, .wanting = wanting_};
    leave(resident_, now);
    // Swapping leaves each warp where it is, so its block's pointer to it stays good.
    std::swap(rows_, saved_.rows);
    for (std::size_t slot = 0; slot < rows_.size(); ++slot) rows_[slot].scheduler = saved_.rows[slot].scheduler;
    ready_ = 0;
    at_barrier_ = 0;
    paused_ = 0;
    held_back_ = 0;
    wanting_ = {};
    wheel_ = {};
}

void WarpTable::bring_back(Cycle now) {
    rows_ = std::move(saved_.rows);
    resident_ = saved_.resident;
    paused_ = saved_.resident;
    at_barrier_ = saved_.at_barrier;
    wanting_ = saved_.wanting;
    for (const int slot : Bits(resident_)) {
        rows_[slot].arrived = now;
        rows_[slot].since = now;
        sleep(slot, now);
    }
}

void WarpTable::book_all(WarpMask slots, Cycle now) {
    for (const int slot : Bits(slots)) {
        Row& row = rows_[slot];
        account(slot, now, {row.tallies, cycles_, recorder_});
        row.since = now;
        row.full_before = full_cycles(row, now);
    }
}

/// The same waits as `account` books.
void WarpTable::log_waits(int slot, Cycle to, SmRecorder& recorder) const {
    const Row& row = rows_[slot];
    Cycle from = row.since;
    const auto log = [&](WarpState state, Stall stall) {
        const Cycle end = std::min(std::max(stall.until(), from), to);
        if (end > from) recorder.note(slot, from, state, row.stream.operation(stall.operation()).pc, stall.level());
        from = end;
    };
    log(row.hold_reason, row.hold);
    log(WarpState::Memory, row.operands.memory);
    log(WarpState::Execution, row.operands.all);
    if (to > from) recorder.note(slot, from, WarpState::Throttled, row.stream.next().pc);
}

void WarpTable::account_as_suspended(int slot, Cycle to, const Books& books) const {
    const Row& row = rows_[slot];
    const WarpState state = (paused_ & warp_bit(slot)) != 0 ? WarpState::Paused : WarpState::HeldBack;
    books.operations[row.stream.next_index()].cycles[state] += to - row.since;
    books.sm[state] += to - row.since;
    if (books.recorder != nullptr && to > row.since) books.recorder->note(slot, row.since, state, row.stream.next().pc);
}

SmTotals WarpTable::report(Cycle now, std::vector<OperationTallies>& tallies, SmRecorder* recorder) const {
    SmTotals totals{.states = cycles_, .resident_warp_cycles = resident_warp_cycles_};
    for (const int slot : Bits(resident_)) {
        const Row& row = rows_[slot];
        account(slot, now, {tallies[row.stream.launch().index].data(), totals.states, recorder});
        totals.resident_warp_cycles += now - row.arrived;
    }
    return totals;
}

}  // namespace warpglass
