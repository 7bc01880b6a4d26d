#include "core/timing/preemptor.h"

#include <algorithm>

namespace warpglass {
namespace {

constexpr Cycle cycles_between_looks = 16;

}  // namespace

Preemptor::Preemptor(const Plan& plan, PreemptionRecord& record, std::deque<TimedLaunch>& launches, std::deque<Sm>& sms,
                     MemorySystem& memory)
    : way_(plan.scenario.preemption), record_(record), launches_(launches), sms_(sms), memory_(memory) {
    if (!plan.scenario.has_urgent_launch()) return;
    stage_ = Stage::Awaited;
    due_at_ = plan.scenario.urgent_at.value_or(0);
}

bool Preemptor::admits(const TimedLaunch& launch) const {
    switch (stage_) {
        case Stage::Awaited: return !is_urgent(launch);
        case Stage::Draining: return is_urgent(launch) || launches_.back().is_placed();
        case Stage::UrgentRuns: return is_urgent(launch);
        case Stage::Stopping:
        case Stage::Saving:
        case Stage::Restoring: return false;
        case Stage::NoUrgentLaunch:
        case Stage::Over: break;
    }
    return true;
}

void Preemptor::advance(Cycle now) {
    if (stage_ == Stage::UrgentRuns && launches_.back().has_ended()) restore(now);
    while (due_at_ <= now) {
        due_at_ = never;
        switch (stage_) {
            case Stage::Awaited: arrive(now); break;
            case Stage::Stopping: save_when_still(now); break;
            case Stage::Saving: clear_sms(now); break;
            case Stage::Restoring: resume(now); break;
            case Stage::NoUrgentLaunch:
            case Stage::Draining:
            case Stage::UrgentRuns:
            case Stage::Over: break;
        }
    }
}

void Preemptor::arrive(Cycle now) {
    record_.arrived = now;
    if (way_ == Preemption::Drain) {
        stage_ = Stage::Draining;
        return;
    }
    for (Sm& sm : sms_) sm.set_stopped(true, now);
    stage_ = Stage::Stopping;
    due_at_ = now;
}

/// A register that a load has yet to fill can't be saved.
void Preemptor::save_when_still(Cycle now) {
    if (!std::ranges::all_of(sms_, &Sm::is_still)) {
        due_at_ = now + cycles_between_looks;
        return;
    }
    for (const Sm& sm : sms_) {
        record_.saved_blocks += sm.residency().blocks();
        record_.saved_bytes += sm.residency().state_bytes();
    }
    record_.save_start = now;
    stage_ = Stage::Saving;
    due_at_ = now + memory_.write_to_dram(record_.saved_bytes);
}

void Preemptor::clear_sms(Cycle now) {
    record_.save_end = now;
    for (Sm& sm : sms_) sm.put_blocks_away(now);
    stage_ = Stage::UrgentRuns;
}

void Preemptor::restore(Cycle now) {
    record_.restore_start = now;
    for (Sm& sm : sms_) sm.bring_blocks_back(now);
    stage_ = Stage::Restoring;
    due_at_ = now + memory_.read_from_dram(record_.saved_bytes);
}

void Preemptor::resume(Cycle now) {
    record_.restore_end = now;
    for (Sm& sm : sms_) sm.set_stopped(false, now);
    stage_ = Stage::Over;
}

}  // namespace warpglass
