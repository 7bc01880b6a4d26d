#include "core/timing/timed_launch.h"

#include <algorithm>
#include <numeric>

#include "core/support/random.h"
#include "core/trace/queries.h"

namespace warpglass {

LaunchShare::LaunchShare(Grid grid, const IssuePlan& issue_plan)
    : executor(std::move(grid)),
      tallies(issue_plan.operations.size()),
      demands(issue_plan.operations.size()),
      splits(executor.kernel().code.size()),
      stretches(issue_plan.stretches.size()),
      lines(executor.kernel().lines.size()) {}

void LaunchShare::note_retired_block(Cycle now) {
    // Within a quantum the SMs run one after the other, so the last to tell may not be the latest.
    last_retired_at = std::max(last_retired_at, now);
    ++retired;
}

TimedLaunch::TimedLaunch(const Plan& whole, int position, LaunchRecord& into, std::vector<Grid> grids)
    : index(position),
      plan(whole.launches[position]),
      record(into),
      issue_plan(plan_issue(*plan.kernel, whole.gpu.timing, spill_bytes(whole.scenario.launches[position]))) {
    for (Grid& grid : grids) shares.emplace_back(std::move(grid), issue_plan);
    record.instructions.resize(plan.kernel->code.size());
    record.lines.resize(plan.kernel->lines.size());
    if (whole.scenario.seed != 0) {
        order.resize(plan.grid.count());
        std::iota(order.begin(), order.end(), 0);
        Random(whole.scenario.seed + position).shuffle(order);
    }
}

void TimedLaunch::count_retired_blocks() {
    retired = 0;
    Cycle last_retired_at = 0;
    for (const LaunchShare& share : shares) {
        retired += share.retired;
        last_retired_at = std::max(last_retired_at, share.last_retired_at);
    }
    if (has_ended()) record.end = last_retired_at;
}

OperationTallies TimedLaunch::summed_tallies() const {
    OperationTallies sums(issue_plan.operations.size());
    for (const LaunchShare& share : shares) {
        for (std::size_t operation = 0; operation < sums.size(); ++operation) {
            const OperationTally& tally = share.tallies[operation];
            sums[operation].lanes += tally.lanes;
            for (const WarpState state : every<WarpState>()) sums[operation].cycles[state] += tally.cycles[state];
        }
    }
    return sums;
}

void TimedLaunch::count_instructions(const OperationTallies& by_operation, LaunchRecord& into) const {
    for (const LaunchShare& share : shares) {
        for (std::size_t pc = 0; pc < share.splits.size(); ++pc) into.instructions[pc].splits += share.splits[pc];
        for (std::size_t line = 0; line < share.lines.size(); ++line) into.lines[line] += share.lines[line];
        for (std::size_t stretch = 0; stretch < share.stretches.size(); ++stretch) {
            for (const int line : issue_plan.stretches[stretch].own_lines) into.lines[line] += share.stretches[stretch];
        }
    }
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
    record.output = std::move(shares.front().executor.grid().output);
}

}  // namespace warpglass
