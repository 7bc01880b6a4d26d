#include "core/lessons/run_figures.h"

#include <algorithm>
#include <bit>

#include "core/execution/footprint.h"
#include "core/trace/preemption.h"
#include "core/trace/queries.h"

namespace warpglass {
namespace {

using enum Measure;

void read_summary(const Run& run, Figures& figures) {
    const Summary summary = summarize(run);
    figures[AchievedOccupancy] = 100 * summary.achieved_occupancy;
    figures[IssueSlotUse] = 100 * summary.issue_slot_use;
    figures[WarpEfficiency] = 100 * summary.warp_efficiency;
    figures[BranchEfficiency] = 100 * summary.branch_efficiency;
    figures[L1MissRate] = 100 * summary.l1_load_miss_rate;

    const auto percent_in = [&](WarpState state) {
        return 100 * share(summary.states[state], summary.resident_warp_cycles);
    };
    figures[EligibleShare] = percent_in(WarpState::Eligible);
    figures[MemoryShare] = percent_in(WarpState::Memory);
    figures[BarrierShare] = percent_in(WarpState::Barrier);
    figures[FetchShare] = percent_in(WarpState::Fetch);
    figures[ThrottledShare] = percent_in(WarpState::Throttled);

    Cycle busy_cycles = 0;
    for (const SmTotals& sm : run.sms) busy_cycles += sm.busy_cycles;
    figures[IssuesPerCycle] = share(summary.states[WarpState::Issued], busy_cycles);
}

void read_accesses(const Run& run, Figures& figures) {
    const ptx::Kernel& kernel = *run.plan->launches.front().kernel;
    int most_lines = 0;
    int most_passes = 0;
    for (const WarpStep& step : run.warp_log->steps) {
        if (!step.access) continue;
        if (step.access->space == ptx::Space::Global) {
            Lines lines;
            coalesce(*step.access, lines);
            most_lines = std::max(most_lines, lines.count);
        }
        if (step.access->space == ptx::Space::Shared) {
            const bool is_atomic = kernel.code[step.pc].opcode == ptx::Opcode::Atom;
            most_passes = std::max(most_passes, bank_passes(*step.access, !is_atomic));
        }
    }
    figures[CacheLines] = most_lines;
    figures[BankPasses] = most_passes;
}

std::int64_t most_at_once(const std::vector<LaunchRecord>& launches) {
    std::int64_t most = 0;
    for (const LaunchRecord& one : launches) {
        const auto is_running = [&](const LaunchRecord& other) {
            return other.start <= one.start && one.start < other.end;
        };
        most = std::max<std::int64_t>(most, std::ranges::count_if(launches, is_running));
    }
    return most;
}

/// The first launch's blocks that end before one with a lower number.
int overtaking_blocks(const Run& run) {
    std::vector<Cycle> ends(run.plan->launches.front().grid.count());
    for (const BlockRecord& block : run.blocks) {
        if (block.launch == 0) ends[block.id] = block.end;
    }
    int count = 0;
    Cycle latest = 0;
    for (const Cycle end : ends) {
        if (end < latest) ++count;
        latest = std::max(latest, end);
    }
    return count;
}

void read_preemption(const Run& run, Figures& figures) {
    const std::optional<PreemptionCost> cost = preemption_cost(run);
    if (!cost) return;
    figures[UrgentWaitUs] = cost->wait_us;
    figures[SavedKib] = share(cost->saved_bytes, 1024);
    figures[SaveUs] = cost->save_us;
    figures[RestoreUs] = cost->restore_us;
}

void read_blocks(const Run& run, Figures& figures) {
    int split_warps = 0;
    for (const BlockRecord& block : run.blocks) split_warps += std::popcount(block.diverged);
    figures[SplitWarps] = split_warps;
    figures[KernelsAtOnce] = most_at_once(run.launches);
    figures[OvertakingBlocks] = overtaking_blocks(run);
}

/// When the logged SM's first warp ends: the percentage of its instructions that the slowest warp has yet to issue.
std::optional<double> warp_spread(const SmLog& log) {
    std::vector<int> issues(log.slots.size());
    std::vector<bool> was_resident(log.slots.size());
    for (Cycle cycle = log.from; cycle < log.to; ++cycle) {
        for (int slot = 0; slot < count_of(issues); ++slot) {
            const WarpState state = log.state_at(slot, cycle);
            if (state == WarpState::Issued) ++issues[slot];
            if (state != WarpState::Absent) was_resident[slot] = true;
            if (state != WarpState::Absent || !was_resident[slot]) continue;

            int fewest = issues[slot];
            for (int other = 0; other < count_of(issues); ++other) {
                if (was_resident[other]) fewest = std::min(fewest, issues[other]);
            }
            return 100 * share(issues[slot] - fewest, issues[slot]);
        }
    }
    return std::nullopt;
}

template <class Figure>
std::optional<double> median_epoch(const Run& run, Figure figure) {
    std::vector<double> values;
    for (const Epoch& epoch : run.epochs) values.push_back(figure(epoch));
    if (values.empty()) return std::nullopt;
    std::ranges::sort(values);
    return values[values.size() / 2];
}

/// The SMs with work that asked for another level of a clock than the one it was given.
int outvoted_in(const Epoch& epoch, const Epoch& next) {
    const auto loses = [](Vote vote, int level, int next_level) {
        return vote != Vote::Hold && std::clamp(level + push_of(vote, level), -1, 1) != next_level;
    };
    return static_cast<int>(std::ranges::count_if(epoch.sms, [&](const SmEpoch& sm) {
        return sm.counters.active > 0 && (loses(sm.action.core, epoch.core_level, next.core_level) ||
                                          loses(sm.action.memory, epoch.memory_level, next.memory_level));
    }));
}

void read_epochs(const Run& run, Figures& figures) {
    figures[BlockTarget] = median_epoch(run, [](const Epoch& epoch) { return epoch.blocks; });
    figures[CoreClock] = median_epoch(run, [](const Epoch& epoch) { return 100 * epoch.clocks.core; });
    figures[MemoryClock] = median_epoch(run, [](const Epoch& epoch) { return 100 * epoch.clocks.memory; });
    if (run.epochs.size() > 1) figures[Outvoted] = outvoted_in(run.epochs[0], run.epochs[1]);
}

}  // namespace

void read_run(const Run& run, Figures& figures) {
    figures[Cycles] = run.cycles;
    figures[TimeUs] = run.time_us;
    figures[EnergyUj] = run.energy_uj;
    const double dram_bytes = static_cast<double>(run.activity.dram_sectors) * sector_bytes;
    const double bytes_per_us = 1000 * run.plan->gpu.timing.mem_gbps;
    figures[DramUse] = 100 * share(dram_bytes, bytes_per_us * run.time_us);
    if (run.sm_log) figures[WarpSpread] = warp_spread(*run.sm_log);
    read_summary(run, figures);
    read_blocks(run, figures);
    read_preemption(run, figures);
    read_epochs(run, figures);
    read_accesses(run, figures);
}

}  // namespace warpglass
