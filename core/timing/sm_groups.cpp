#include "core/timing/sm_groups.h"

#include <algorithm>
#include <ranges>
#include <utility>

#include "core/driver/parallel.h"

namespace warpglass {
namespace {

/// In SM-cycles. With less in a quantum, handing it to threads takes longer than doing it.
constexpr int least_work_for_threads = 500;
/// Several, so that a thread that is held up leaves its share to the others.
constexpr int groups_per_thread = 4;
constexpr int least_sms_in_group = 2;

/// Blocks that do this nearly always meet, or their order shows in the output.
bool meets_other_blocks(const ptx::Instruction& instruction) {
    if (instruction.opcode == ptx::Opcode::Atom) return instruction.space != ptx::Space::Shared;
    return ptx::calls_runtime(instruction.opcode) && instruction.opcode != ptx::Opcode::AssertFail;
}

int group_count(const Plan& plan, std::span<Listener* const> listeners, int threads) {
    const Timing& timing = plan.gpu.timing;
    const LaunchPlan& launch = plan.launches.front();
    const bool is_worth_it =
        threads > 1 && timing.sms * timing.quantum >= 2 * least_work_for_threads && launch.grid.count() >= timing.sms;
    const bool is_possible = plan.launches.size() == 1 && !launch.sample &&
                             std::ranges::all_of(listeners, &Listener::has_twins) &&
                             std::ranges::none_of(launch.kernel->code, meets_other_blocks);
    if (!is_worth_it || !is_possible) return 1;
    return std::max(1, std::min(threads * groups_per_thread, timing.sms / least_sms_in_group));
}

}  // namespace

void QuantumReport::clear() {
    work = 0;
    due_at = never;
    faulted = nullptr;
    outboxes.clear();
}

void QuantumReport::append(const QuantumReport& later) {
    work += later.work;
    due_at = std::min(due_at, later.due_at);
    has_retired_block |= later.has_retired_block;
    if (later.faulted != nullptr) note_fault(*later.faulted);
    outboxes.insert(outboxes.end(), later.outboxes.begin(), later.outboxes.end());
}

void QuantumReport::note_fault(const Sm& sm) {
    if (faulted == nullptr || sm.due_at() < faulted->due_at()) faulted = &sm;
}

SmGroups::Group::Group(const Plan& plan, Run& run, int index, int count)
    : first_sm(plan.gpu.timing.sms * index / count),
      end_sm(plan.gpu.timing.sms * (index + 1) / count),
      parts{.plan = plan, .run = run, .activity = index == 0 ? run.activity : activity, .group = index} {}

SmGroups::SmGroups(const Plan& plan, Run& run, std::span<Listener* const> listeners, int threads)
    : run_(run), threads_(threads) {
    const int count = group_count(plan, listeners, threads);
    for (int index = 0; index < count; ++index) groups_.emplace_back(plan, run, index, count);
}

ChipParts& SmGroups::parts_for(int sm) {
    return std::ranges::find_if(groups_, [&](const Group& group) { return sm < group.end_sm; })->parts;
}

std::vector<Grid> SmGroups::copies_of(Grid grid) {
    if (!are_several()) return {grid};
    grid.begin();
    std::vector<Grid> copies;
    for (Group& group : groups_) {
        Grid& copy = copies.emplace_back(grid.with_version(group.version));
        for (Listener*& listener : copy.listeners) {
            listener = listener->make_twin();
            listener->launch_began(copy);
        }
        copy.listeners.push_back(&group.touched);
    }
    return copies;
}

void SmGroups::run_group(Group& group, std::deque<Sm>& sms, Cycle end) {
    QuantumReport& report = group.report;
    report.clear();
    group.touched.clear();
    std::vector<Sm*>& due = group.due;
    due.clear();
    for (Sm& sm : std::ranges::subrange(sms.begin() + group.first_sm, sms.begin() + group.end_sm)) {
        if (sm.due_at() < end) {
            due.push_back(&sm);
        } else {
            report.due_at = std::min(report.due_at, sm.due_at());
        }
    }
    for (std::size_t i = 0; i < due.size(); ++i) {
        Sm& sm = *due[i];
        Sm* const next = i + 1 < due.size() ? due[i + 1] : nullptr;
        report.work += sm.run_until(end, next);
        if (!sm.outbox().requests.empty()) report.outboxes.push_back(&sm.outbox());
        if (sm.fault()) report.note_fault(sm);
        report.due_at = std::min(report.due_at, sm.due_at());
    }
    report.has_retired_block = std::exchange(group.parts.has_retired_block, false);
}

const QuantumReport& SmGroups::run_until(std::deque<Sm>& sms, Cycle end) {
    QuantumReport& whole = groups_.front().report;
    ran_on_threads_ = are_several() && whole.work >= least_work_for_threads;
    if (ran_on_threads_) {
        parallel_for(count_of(groups_), [&](int group) { run_group(groups_[group], sms, end); }, threads_);
    } else {
        for (Group& group : groups_) run_group(group, sms, end);
    }
    for (Group& group : std::views::drop(groups_, 1)) {
        whole.append(group.report);
        run_.activity += std::exchange(group.activity, {});
    }
    return whole;
}

bool SmGroups::is_spoiled_after(const std::function<void()>& work) {
    if (!ran_on_threads_) {
        work();
        return false;
    }
    std::vector<const TouchedLines*> touched;
    touched.reserve(groups_.size());
    for (const Group& group : groups_) touched.push_back(&group.touched);
    bool is_spoiled = false;
    do_both(work, [&] { is_spoiled = TouchedLines::collide(touched); });
    return is_spoiled;
}

}  // namespace warpglass
