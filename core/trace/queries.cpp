#include "core/trace/queries.h"

#include <algorithm>
#include <cstring>

#include "core/trace/busy_shares.h"
#include "core/trace/preemption.h"

namespace warpglass {

std::uint64_t Buffer::bits_at(std::size_t index) const {
    std::uint64_t bits = 0;
    std::memcpy(&bits, &bytes[index * ptx::size_of(type)], ptx::size_of(type));
    return ptx::extended(bits, type);
}

Summary summarize(const Run& run) {
    const Plan& plan = *run.plan;
    Summary summary;
    Cycle busy_cycles = 0;
    for (const SmTotals& sm : run.sms) {
        for (const WarpState state : every<WarpState>()) summary.states[state] += sm.states[state];
        summary.resident_warp_cycles += sm.resident_warp_cycles;
        busy_cycles += sm.busy_cycles;
    }
    for (std::size_t launch = 0; launch < run.launches.size(); ++launch) {
        const ptx::Kernel& kernel = *plan.launches[launch].kernel;
        for (int pc = 0; pc < kernel.length(); ++pc) {
            if (!kernel.code[pc].is_branch()) continue;
            summary.branches += run.launches[launch].instructions[pc].issues;
            summary.split_branches += run.launches[launch].instructions[pc].splits;
        }
    }
    const Activity& activity = run.activity;
    const LaunchPlan& first = plan.launches.front();
    const int slots = plan.gpu.arch.warp_slots();
    summary.warp_efficiency = share(activity.lanes, activity.instructions * warp_size);
    summary.branch_efficiency = 1 - share(summary.split_branches, summary.branches);
    summary.theoretical_occupancy = share(first.block_limit * first.occupancy.warps_per_block, slots);
    summary.achieved_occupancy = share(summary.resident_warp_cycles, busy_cycles * slots);
    summary.issue_slot_use = share(activity.issues, busy_cycles * plan.gpu.arch.schedulers);
    summary.l1_load_miss_rate = share(activity.l1_load_misses, activity.l1_loads);
    summary.l2_load_miss_rate = share(activity.l2_load_misses, activity.l2_load_sectors);
    return summary;
}

int spill_bytes(const Launch& launch) {
    const bool is_fact = launch.own.regs_origin == RegsOrigin::Imported || launch.program->text().sources.empty();
    const int needed = launch.own.uncapped_regs.value_or(launch.own.regs);
    return is_fact ? 0 : 4 * std::max(0, needed - launch.regs);
}

std::vector<LineSummary> summarize_lines(const Run& run, int launch) {
    const ptx::Kernel& kernel = *run.plan->launches[launch].kernel;
    const LaunchRecord& record = run.launches[launch];
    std::vector<LineSummary> lines;
    lines.reserve(kernel.lines.size());
    for (std::size_t i = 0; i < kernel.lines.size(); ++i) {
        lines.push_back({kernel.lines[i], record.lines[i].warps, record.lines[i].divergent_warps});
    }
    std::vector<std::int64_t> lanes(lines.size());
    for (int pc = 0; pc < kernel.length(); ++pc) {
        const int line = kernel.code[pc].line;
        if (line < 0) continue;
        for (const WarpState state : every<WarpState>()) {
            lines[line].warp_cycles[state] += record.instructions[pc].warp_cycles[state];
        }
        lines[line].issues += record.instructions[pc].issues;
        lanes[line] += record.instructions[pc].lanes;
        lines[line].warp_efficiency = share(lanes[line], lines[line].issues * warp_size);
    }
    // Warps are counted as they enter straight code, and a run that stopped may have left them short of a line.
    for (LineSummary& line : lines) {
        line.warps = std::min(line.warps, line.issues);
        line.divergent_warps = std::min(line.divergent_warps, line.warps);
    }
    return lines;
}

EnumArray<Link, LinkUse> link_use(const Run& run) {
    EnumArray<Link, LinkUse> uses;
    for (const Link link : every<Link>()) {
        // A copy, since GCC 14 wrongly finds a reference out of bounds.
        const Traffic traffic = run.activity.traffic[link];
        const double busy = share(traffic.busy_cycles, run.cycles * units_of(link, run.plan->gpu.timing));
        uses[link] = {traffic.read_bytes, traffic.written_bytes, std::min(busy, 1.0)};
    }
    return uses;
}

std::vector<int> resident_blocks(const Run& run, int sm, Cycle cycle) {
    const std::vector<int>& blocks = run.sm_blocks[sm];
    auto at = std::ranges::upper_bound(blocks, cycle, {}, [&](int block) { return run.blocks[block].start; });
    // Only the latest block in each block_slot can still be there, and block_slots are taken lowest first.
    std::vector<int> resident;
    const WarpMask block_slots = first_warps(run.plan->launches.size() == 1 ? run.plan->block_limit() : 64);
    for (WarpMask seen = 0; at != blocks.begin() && seen != block_slots;) {
        const BlockRecord& block = run.blocks[*--at];
        seen |= warp_bit(block.block_slot);
        if (block.is_resident(cycle)) resident.push_back(*at);
    }
    std::ranges::reverse(resident);
    return resident;
}

bool is_paused(const Run& run, int block, Cycle cycle) {
    if (are_blocks_stopped(run, cycle)) return true;
    const auto first = std::ranges::lower_bound(run.pauses, run.blocks[block].start, {}, &Pause::start);
    const auto last = std::ranges::upper_bound(first, run.pauses.end(), cycle, {}, &Pause::start);
    return std::any_of(first, last, [&](const Pause& pause) { return pause.block == block && cycle < pause.end; });
}

std::int64_t blocks_started(const Run& run, Cycle cycle) {
    const std::int64_t stays =
        std::ranges::upper_bound(run.blocks, cycle, {}, &BlockRecord::start) - run.blocks.begin();
    const bool has_restored = run.preemption.restore_start <= std::min(cycle, run.cycles - 1);
    return has_restored ? stays - run.preemption.saved_blocks : stays;
}

std::int64_t total_blocks(const Plan& plan) {
    std::int64_t total = 0;
    for (const LaunchPlan& launch : plan.launches) total += launch.grid.count();
    return total;
}

std::optional<int> block_in_slot(const Run& run, int sm, int slot, Cycle cycle) {
    for (const int block : resident_blocks(run, sm, cycle)) {
        if ((run.blocks[block].slots & warp_bit(slot)) != 0) return block;
    }
    return std::nullopt;
}

std::vector<BlockEvent> block_events(const Run& run, int sm) {
    std::vector<BlockEvent> events;
    for (const int index : run.sm_blocks[sm]) {
        const BlockRecord& block = run.blocks[index];
        events.push_back({block.start, true, index});
        if (block.end != never) events.push_back({block.end, false, index});
    }
    std::ranges::stable_sort(events, {}, [](const BlockEvent& event) { return std::pair(event.cycle, event.arrives); });
    return events;
}

namespace {

/// A known point on a run's two time scales, and the cycles per microsecond around it.
struct Anchor {
    double cycle = 0;
    double time_us = 0;
    double rate = 0;
};

Anchor anchor_at(const Run& run, std::vector<Epoch>::const_iterator epoch) {
    const double mhz = run.plan->gpu.timing.core_mhz;
    if (run.epochs.empty()) return {0, 0, mhz * run.plan->scenario.core_clock};
    if (epoch == run.epochs.end()) --epoch;
    return {static_cast<double>(epoch->end), epoch->time_us, mhz * epoch->clocks.core};
}

}  // namespace

double time_at(const Run& run, double cycle) {
    const Anchor near =
        anchor_at(run, std::ranges::lower_bound(run.epochs, static_cast<Cycle>(cycle), {}, &Epoch::end));
    return near.time_us + (cycle - near.cycle) / near.rate;
}

double cycle_at(const Run& run, double time_us) {
    const Anchor near = anchor_at(run, std::ranges::lower_bound(run.epochs, time_us, {}, &Epoch::time_us));
    return near.cycle + (time_us - near.time_us) * near.rate;
}

std::optional<Progress> progress_at(const Run& run, std::int64_t instructions) {
    const auto after = std::ranges::lower_bound(run.epochs, instructions, {}, &Epoch::instructions);
    if (after == run.epochs.end()) return std::nullopt;
    const Epoch start;
    const Epoch& before = after == run.epochs.begin() ? start : *(after - 1);
    const double part = share(instructions - before.instructions, after->instructions - before.instructions);
    return Progress{before.time_us + part * (after->time_us - before.time_us),
                    before.energy_uj + part * (after->energy_uj - before.energy_uj)};
}

}  // namespace warpglass
