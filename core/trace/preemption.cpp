#include "core/trace/preemption.h"

#include "core/trace/queries.h"

namespace warpglass {

PreemptionPhase preemption_phase(const Run& run, Cycle cycle) {
    const PreemptionRecord& record = run.preemption;
    const LaunchRecord& urgent = run.launches.back();
    const bool saves = run.plan->scenario.preemption == Preemption::Save;
    if (cycle < record.arrived) return PreemptionPhase::NotArrived;
    if (saves && cycle < record.save_end) return PreemptionPhase::Saving;
    if (!saves && cycle < urgent.start) return PreemptionPhase::Draining;
    if (!saves) return cycle < urgent.end ? PreemptionPhase::UrgentRuns : PreemptionPhase::Over;
    if (cycle < urgent.end) return PreemptionPhase::UrgentRuns;
    const bool restores = record.saved_blocks > 0 && cycle < record.restore_end;
    return restores ? PreemptionPhase::Restoring : PreemptionPhase::Over;
}

bool are_blocks_stopped(const Run& run, Cycle cycle) {
    const PreemptionPhase phase = preemption_phase(run, cycle);
    return phase == PreemptionPhase::Saving || phase == PreemptionPhase::Restoring;
}

std::optional<PreemptionCost> preemption_cost(const Run& run) {
    if (!run.plan->scenario.has_urgent_launch() || !run.is_over || run.fault) return std::nullopt;
    const auto time_between = [&](Cycle start, Cycle end) {
        return time_at(run, static_cast<double>(end)) - time_at(run, static_cast<double>(start));
    };
    const PreemptionRecord& record = run.preemption;
    const LaunchRecord& urgent = run.launches.back();
    PreemptionCost cost{.wait_us = time_between(record.arrived, urgent.start),
                        .latency_us = time_between(record.arrived, urgent.end),
                        .saved_blocks = record.saved_blocks,
                        .saved_bytes = record.saved_bytes};
    if (record.saved_blocks > 0) {
        cost.save_us = time_between(record.save_start, record.save_end);
        cost.restore_us = time_between(record.restore_start, record.restore_end);
    }
    return cost;
}

}  // namespace warpglass
