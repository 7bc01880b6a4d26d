#include "core/lessons/measure.h"

#include <algorithm>
#include <cmath>

#include "core/execution/footprint.h"
#include "core/trace/queries.h"

namespace warpglass {
namespace {

using enum Measure;

void read_plan(const Plan& plan, Figures& figures) {
    const LaunchPlan& launch = plan.launches.front();
    const int warps = launch.block_limit * launch.occupancy.warps_per_block;
    figures[Occupancy] = 100 * share(warps, plan.gpu.arch.warp_slots());
    figures[BlocksPerSm] = launch.block_limit;
    figures[WarpsPerSm] = warps;
    figures[WarpsPerBlock] = launch.occupancy.warps_per_block;
    figures[GridBlocks] = launch.grid.count();
    if (warps > 0) figures[Waves] = std::ceil(share(launch.grid.count(), launch.block_limit * plan.gpu.timing.sms));
}

void read_accesses(const Run& run, Figures& figures) {
    const ptx::Kernel& kernel = *run.plan->launches.front().kernel;
    int most_lines = 0;
    int most_passes = 0;
    for (const WarpStep& step : run.warp_log->steps) {
        Lines lines;
        if (step.access && step.access->space == ptx::Space::Global) coalesce(*step.access, lines);
        most_lines = std::max(most_lines, lines.count);
        if (step.access && step.access->space == ptx::Space::Shared) {
            const bool is_atomic = kernel.code[step.pc].opcode == ptx::Opcode::Atom;
            most_passes = std::max(most_passes, bank_passes(*step.access, !is_atomic));
        }
    }
    figures[CacheLines] = most_lines;
    figures[BankPasses] = most_passes;
}

template <class Figure>
std::optional<double> median_epoch(const Run& run, Figure figure) {
    std::vector<double> values;
    for (const Epoch& epoch : run.epochs) values.push_back(figure(epoch));
    std::ranges::sort(values);
    return values.empty() ? std::nullopt : std::optional(values[values.size() / 2]);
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

void read_run(const Run& run, Figures& figures) {
    const Summary summary = summarize(run);
    figures[Cycles] = run.cycles;
    figures[AchievedOccupancy] = 100 * summary.achieved_occupancy;
    figures[IssueSlotUse] = 100 * summary.issue_slot_use;
    figures[WarpEfficiency] = 100 * summary.warp_efficiency;
    figures[BranchEfficiency] = 100 * summary.branch_efficiency;
    figures[L1MissRate] = 100 * summary.l1_load_miss_rate;
    figures[KernelsAtOnce] = most_at_once(run.launches);
    figures[BlockTarget] = median_epoch(run, [](const Epoch& epoch) { return epoch.blocks; });
    figures[CoreClock] = median_epoch(run, [](const Epoch& epoch) { return 100 * epoch.clocks.core; });
    figures[MemoryClock] = median_epoch(run, [](const Epoch& epoch) { return 100 * epoch.clocks.memory; });
    figures[SplitWarps] = 0;
    for (const BlockRecord& block : run.blocks) *figures[SplitWarps] += std::popcount(block.diverged);
    read_accesses(run, figures);
}

}  // namespace

Figures figures_of(const Scenario& scenario, const Scenario* baseline, const Observer& observer) {
    Figures figures;
    Result<Plan> plan = make_plan(scenario);
    if (!plan) return figures;
    read_plan(*plan, figures);
    if (scenario.has_stand_in()) return figures;

    const Result<Run> run = simulate(std::make_shared<const Plan>(std::move(*plan)), {.warp = WarpId{}}, observer);
    if (run) figures[Faults] = run->fault ? 1 : 0;
    if (!run || run->fault) return figures;
    read_run(*run, figures);

    if (baseline == nullptr || baseline->has_stand_in()) return figures;
    if (const Result<Run> other = simulate(*baseline, {}, observer); other && !other->fault) {
        figures[Speedup] = share(other->time_us, run->time_us);
        figures[Energy] = 100 * share(run->energy_uj, other->energy_uj);
    }
    return figures;
}

}  // namespace warpglass
