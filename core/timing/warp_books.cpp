#include <algorithm>
#include <utility>

#include "core/timing/warp_table.h"

/// The part of WarpTable that settles, logs and reports its warps' cycles.
namespace warpglass {

void WarpTable::settle_all(WarpMask slots, Cycle now) {
    for (const int slot : Bits(slots)) {
        Row& row = rows_[slot];
        settle(slot, now, {row.tallies, cycles_, recorder_});
        row.since = now;
        full_before_[slot] = unit_of_[slot]->full.elapsed(now);
        begin_waits(row);
    }
}

Cycle WarpTable::book_waits(const Row& row, int sign, const Books& books) {
    Cycle from = row.since;
    row.for_each_wait([&](WarpState state, Stall stall) {
        const Cycle end = std::max(stall.until(), from);
        book(state, stall.operation(), sign * (end - from), books);
        from = end;
    });
    return from;
}

void WarpTable::settle(int slot, Cycle to, const Books& books) const {
    const Row& row = rows_[slot];
    if (row.ready_at != Stall::unknown) book_waits(row, -1, books);
    const Operation& next = row.stream.next();
    Cycle from = row.since;
    if (((paused_ | held_back_) & warp_bit(slot)) != 0) {
        const WarpState state = (paused_ & warp_bit(slot)) != 0 ? WarpState::Paused : WarpState::HeldBack;
        book(state, next.index, to - from, books);
        if (books.recorder != nullptr && to > from) books.recorder->note(slot, from, state, next.pc);
        return;
    }
    row.for_each_wait([&](WarpState state, Stall stall) {
        const Cycle end = std::min(std::max(stall.until(), from), to);
        book(state, stall.operation(), end - from, books);
        from = end;
    });
    // Since then it has been ready: throttled while its unit was full, and else passed over.
    const Cycle throttled = std::clamp<Cycle>(unit_of_[slot]->full.elapsed(to) - full_before_[slot], 0, to - from);
    book(WarpState::Throttled, next.index, throttled, books);
    book(WarpState::Eligible, next.index, to - from - throttled, books);
    if (books.recorder != nullptr) log_waits(slot, to, *books.recorder);
}

/// The same waits as `settle` books.
void WarpTable::log_waits(int slot, Cycle to, SmRecorder& recorder) const {
    const Row& row = rows_[slot];
    Cycle from = row.since;
    row.for_each_wait([&](WarpState state, Stall stall) {
        const Cycle end = std::min(std::max(stall.until(), from), to);
        if (end > from) recorder.note(slot, from, state, row.stream.operation(stall.operation()).pc, stall.level());
        from = end;
    });
    if (to > from) recorder.note(slot, from, WarpState::Throttled, row.stream.next().pc);
}

void WarpTable::log_issue(int slot, Cycle now) const {
    log_waits(slot, now, *recorder_);
    recorder_->note(slot, now, WarpState::Issued, rows_[slot].stream.next().pc);
}

void WarpTable::hand_in_issues(Activity& activity) {
    const std::int64_t issues = cycles_[WarpState::Issued];
    activity.issues += issues - std::exchange(issues_handed_in_, issues);
    activity.instructions += std::exchange(instructions_, 0);
    activity.lanes += std::exchange(lanes_, 0);
}

SmTotals WarpTable::report(Cycle now, std::vector<OperationTallies>& tallies, SmRecorder* recorder) const {
    SmTotals totals{.states = cycles_, .resident_warp_cycles = resident_warp_cycles_};
    for (const int slot : Bits(resident_)) {
        const Row& row = rows_[slot];
        settle(slot, now, {tallies[row.stream.launch().index].data(), totals.states, recorder});
        totals.resident_warp_cycles += now - row.arrived;
    }
    return totals;
}

}  // namespace warpglass
