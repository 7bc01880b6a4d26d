// What an SM tells the rest of the chip about itself. None of it changes the SM.

#include "core/execution/spin.h"
#include "core/timing/sm.h"

namespace warpglass {

WarpCounters Sm::sample(Cycle now) const {
    const WarpMask not_issuing = now == now_ ? ~just_issued_ : ~WarpMask{0};
    const auto count = [](WarpMask warps) { return static_cast<float>(std::popcount(warps)); };
    const WarpMask for_arithmetic = ready() & ~wants_unit_[Unit::LoadStore];
    WarpMask on_memory = in(WarpState::Memory);
    for (const int index : Bits(coasting_))
        on_memory |= WarpMask{waits_[index].state(now) == WarpState::Memory} << index;
    return {count(states_.unpaused()), count(on_memory & not_issuing), count(for_arithmetic & not_issuing),
            count(ready_for(&TimedInstruction::is_global_access) & not_issuing)};
}

std::pair<Cycle, Cycle> Sm::idle_and_blocked_cycles(Cycle now) const {
    return {idle_cycles_ + std::max<Cycle>(0, now - idle_since_), load_store_.blocked_cycles(now)};
}

SmTotals Sm::totals(Cycle now) const {
    WarpStates states = states_;
    for (const int index : Bits(coasting_)) {
        const Cycle known_at = (just_issued_ & warp_bit(index)) != 0 ? now_ + 1 : now_;
        states.book_ahead(waits_[index].stages_after(known_at), -1);
        states.set(index, waits_[index].state(known_at), known_at);
    }
    SmTotals totals{states.cycles_until(now), resident_warp_cycles_, residency_.busy_cycles(now)};
    for (const int index : Bits(~in(WarpState::Absent))) totals.resident_warp_cycles += now - slots_[index].arrived;
    totals.states[WarpState::Throttled] = totals.states[WarpState::Eligible] - issues_ - passed_over_;
    totals.states[WarpState::Eligible] = passed_over_;
    totals.states[WarpState::Issued] = issues_;
    return totals;
}

bool Sm::is_stuck() const {
    if (finished_ != 0) return false;
    for (const int index : Bits(~in(WarpState::Absent))) {
        const Slot& slot = slots_[index];
        if (slot.warp.status == WarpStatus::Done || !warpglass::is_stuck(slot.warp, slot.launch->executor.grid()))
            return false;
    }
    return true;
}

void Sm::blame(bool is_deadlock, std::optional<Fault>& fault) const {
    for (const int index : Bits(~in(WarpState::Absent))) {
        const Warp& warp = slots_[index].warp;
        const TimedLaunch& launch = *slots_[index].launch;
        if (is_deadlock && warp.status != WarpStatus::Running) continue;
        const bool has_path = !warp.paths.empty();
        Fault found = is_deadlock ? launch.executor.deadlock_of(warp)
                                  : fault_at(FaultKind::CycleLimit, launch.executor.grid(), warp, slots_[index].last_pc,
                                             has_path ? std::countr_zero(warp.paths.top().lanes) : 0);
        found.launch = launch.index;
        // The warp that holds a lock explains the others, which only spin.
        if (!fault || (found.kind == FaultKind::SpinDeadlock && fault->kind != found.kind)) fault = std::move(found);
    }
}

}  // namespace warpglass
