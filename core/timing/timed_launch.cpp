#include "core/timing/timed_launch.h"

#include <algorithm>
#include <numeric>

#include "core/support/random.h"
#include "core/trace/queries.h"

namespace warpglass {

TimedLaunch::TimedLaunch(const Plan& whole, int position, LaunchRecord& into, const Workload& workload)
    : index(position),
      plan(whole.launches[position]),
      record(into),
      executor(workload.grid(position)),
      issue_plan(plan_issue(*plan.kernel, whole.gpu.timing, spill_bytes(whole.scenario.launches[position]))),
      tallies(issue_plan.operations.size()) {
    record.instructions.resize(plan.kernel->code.size());
    record.lines.resize(plan.kernel->lines.size());
    if (whole.scenario.seed != 0) {
        order.resize(plan.grid.count());
        std::iota(order.begin(), order.end(), 0);
        Random(whole.scenario.seed + position).shuffle(order);
    }
}

void TimedLaunch::note_retired_block(Cycle now) {
    // Within a quantum the SMs run one after the other, so the last to tell may not be the latest.
    last_retired_at = std::max(last_retired_at, now);
    ++retired;
    if (retired == plan.grid.count()) record.end = last_retired_at;
}

void TimedLaunch::count_instructions(const OperationTallies& by_operation, LaunchRecord& into) const {
    for (int pc = 0; pc < count_of(into.instructions); ++pc) {
        const OperationTally& tally = by_operation[issue_plan.counted_with[pc]];
        into.instructions[pc].issues = tally.cycles[WarpState::Issued];
        into.instructions[pc].lanes = tally.lanes;
    }
    for (int operation = 0; operation < count_of(by_operation); ++operation) {
        StateCycles& cycles = into.instructions[issue_plan.operations[operation].pc].warp_cycles;
        for (const WarpState state : every<WarpState>()) cycles[state] += by_operation[operation].cycles[state];
    }
}

void TimedLaunch::hand_over_results(Workload& workload) {
    for (const PlannedBuffer& buffer : plan.arguments.buffers) {
        record.buffers.push_back({buffer.parameter, buffer.spec.type, workload.take_bytes(buffer)});
    }
    record.output = std::move(executor.grid().output);
}

}  // namespace warpglass
