#include "app/gui/views/occupancy/fill.h"

#include <algorithm>

#include "core/support/limits.h"
#include "core/trace/preemption.h"

namespace warpglass {

bool Fill::is_still() const {
    if (stage_.document.is_held()) return true;
    const Snapshot& latest = stage_.planned();
    if (latest.run) return false;
    // A launch that fits no block leaves the last good picture up.
    const bool fits_no_block = latest.problem && latest.plan->launches.front().block_limit == 0;
    return !fits_no_block || !stage_.snapshot().run;
}

Waves Fill::waves() const {
    return warpglass::waves(total_blocks(plan()), launch().block_limit, plan().gpu.timing.sms);
}

void Fill::refresh() {
    events_.clear();
    timeline_ = {.marks = {-1}};
    if (!stage_.snapshot().run) return;
    const Run& run = stage_.run();
    events_ = block_events(run, stage_.snapshot().sm);
    for (const BlockEvent& event : events_) timeline_.marks.push_back(static_cast<double>(event.cycle));
    if (run.is_over && timeline_.marks.back() < static_cast<double>(run.cycles))
        timeline_.marks.push_back(static_cast<double>(run.cycles));
    timeline_.steps_per_second = std::max(1.6, run.plan->block_limit() / 4.0);
    if (run.plan->scenario.has_urgent_launch()) {
        // No block comes or goes while they are saved or restored, so that would be over in one step.
        timeline_.haste = [run = stage_.snapshot().run, steps = timeline_](double position) {
            return are_blocks_stopped(*run, static_cast<Cycle>(steps.cycle_at(position))) ? 0.3 : 1.0;
        };
    }
    // An event is where arriving turns to leaving, or back.
    timeline_.next_event = [events = events_](double from) {
        auto step = static_cast<std::size_t>(from) + 1;
        while (step < events.size() && events[step].arrives == events[step - 1].arrives) ++step;
        return static_cast<double>(step);
    };
}

ResidentBlock Fill::resident(int block) const {
    const Run& run = stage_.run();
    const BlockRecord& record = run.blocks[block];
    return {.launch = &run.plan->launches[record.launch],
            .id = record.id,
            .block_slot = record.block_slot,
            .slots = record.slots,
            .is_paused = is_paused(run, block, stage_.now()),
            .is_urgent = run.plan->scenario.has_urgent_launch() && record.launch + 1 == count_of(run.launches)};
}

std::vector<ResidentBlock> Fill::first_wave(int sm) const {
    std::vector<ResidentBlock> residents;
    const int warps = launch().occupancy.warps_per_block;
    for (int block_slot = 0; block_slot < launch().block_limit && (block_slot + 1) * warps <= limits::resident_warps;
         ++block_slot) {
        const int id = block_slot * plan().gpu.timing.sms + sm;
        if (id < launch().grid.count())
            residents.push_back({&launch(), id, block_slot, first_warps(warps) << (block_slot * warps)});
    }
    return residents;
}

/// Several events can share a cycle, so the shown SM goes by steps and not by cycles.
std::vector<ResidentBlock> Fill::on_shown_sm() const {
    std::vector<ResidentBlock> residents;
    const int step = std::min(stage_.step(), count_of(events_));
    if (step < 0 || events_.empty()) return residents;
    const Cycle cycle = events_[std::min(step, count_of(events_) - 1)].cycle;
    std::vector<int> blocks = resident_blocks(stage_.run(), sm(), cycle - 1);
    auto event = std::ranges::lower_bound(events_, cycle, {}, &BlockEvent::cycle);
    for (; event != events_.end() && event - events_.begin() <= step; ++event) {
        if (event->arrives) blocks.push_back(event->block);
        if (!event->arrives && event - events_.begin() < step) std::erase(blocks, event->block);
    }
    for (const int block : blocks) {
        ResidentBlock& shown = residents.emplace_back(resident(block));
        if (step == count_of(events_) || events_[step].block != block) continue;
        shown.is_arriving = events_[step].arrives;
        // A block runs until the end of the step that it leaves in, so it stays whole for the first half.
        shown.presence = shown.is_arriving ? stage_.progress() : std::min(1.0, 2 * (1 - stage_.progress()));
    }
    std::erase_if(residents, [](const ResidentBlock& each) { return each.presence <= 0; });
    return residents;
}

std::vector<ResidentBlock> Fill::residents(int sm) const {
    if (is_still()) return first_wave(sm);
    if (sm == this->sm()) return on_shown_sm();
    const Run& run = stage_.run();
    const double cycle = stage_.look.has_motion() ? stage_.cycle : timeline_.cycle_at(std::ceil(stage_.position));
    const auto next = static_cast<Cycle>(std::ceil(cycle));
    std::vector<ResidentBlock> residents;
    for (const int block : resident_blocks(run, sm, next)) {
        ResidentBlock& shown = residents.emplace_back(resident(block));
        shown.is_arriving = run.blocks[block].start == next;
        if (shown.is_arriving) shown.presence = 1 - (static_cast<double>(next) - cycle);
    }
    return residents;
}

double Fill::fullness(const std::vector<ResidentBlock>& residents) const {
    double room = launch().occupancy.blocks_per_sm;
    for (const ResidentBlock& each : residents) room -= each.presence;
    return std::clamp(1 - 3 * room, 0.0, 1.0);
}

std::int64_t Fill::blocks_started() const {
    if (is_still()) return std::min(total_blocks(plan()), std::int64_t{launch().block_limit} * plan().gpu.timing.sms);
    return warpglass::blocks_started(stage_.run(), static_cast<Cycle>(std::ceil(stage_.cycle)));
}

}  // namespace warpglass
