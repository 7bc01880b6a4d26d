#include "core/lessons/measure.h"

#include <algorithm>
#include <bit>
#include <cmath>

#include "core/analysis/access_profile.h"
#include "core/analysis/checkers.h"
#include "core/lessons/results.h"
#include "core/lessons/run_figures.h"
#include "core/simulation/sweep.h"

namespace warpglass {
namespace {

using enum Measure;

/// What must be done to get a figure.
enum class Source : std::uint8_t { Plan, TimedRun, UntimedRun, Sweep };

Source source_of(Measure measure) {
    switch (measure) {
        case Occupancy:
        case BlocksPerSm:
        case WarpsPerSm:
        case WarpsPerBlock:
        case BlockThreads:
        case RowsPerWarp:
        case GridBlocks:
        case StateKib:
        case Waves: return Source::Plan;
        case SectorRatio:
        case PassRatio:
        case GlobalAccesses:
        case SharedAccesses:
        case Findings: return Source::UntimedRun;
        case FastestOccupancy: return Source::Sweep;
        default: return Source::TimedRun;
    }
}

void read_plan(const Plan& plan, Figures& figures) {
    const LaunchPlan& launch = plan.launches.front();
    const Timing& timing = plan.gpu.timing;
    const int warps = launch.block_limit * launch.occupancy.warps_per_block;
    const std::int64_t threads = launch.block().count();
    figures[Occupancy] = 100 * share(warps, plan.gpu.arch.warp_slots());
    figures[BlocksPerSm] = launch.block_limit;
    figures[WarpsPerSm] = warps;
    figures[WarpsPerBlock] = launch.occupancy.warps_per_block;
    figures[BlockThreads] = threads;
    figures[RowsPerWarp] = divide_up(std::min<std::int64_t>(threads, warp_size), std::int64_t{launch.block().x});
    figures[GridBlocks] = launch.grid.count();
    if (warps > 0) figures[Waves] = std::ceil(share(launch.grid.count(), launch.block_limit * timing.sms));

    constexpr int register_bytes = 4;
    const std::int64_t block_bytes = threads * launch.demand.regs * register_bytes + launch.demand.smem();
    figures[StateKib] = share(launch.block_limit * block_bytes, 1024);
}

void add_timed(const std::shared_ptr<const Plan>& plan, const Measures& wanted, const Observer& observer,
               Figures& figures) {
    Watch watch{.warp = WarpId{}};
    if (wanted.contains(WarpSpread)) watch.sm = 0;
    const Result<Run> run = simulate(plan, watch, observer);
    if (!run) return;
    figures[Faults] = run->fault ? 1 : 0;
    if (!run->fault) read_run(*run, figures);
}

double ratio_to_ideal(std::int64_t used, std::int64_t ideal) { return ideal > 0 ? share(used, ideal) : 1; }

void add_untimed(const Plan& plan, const Observer& observer, Figures& figures) {
    const Checkers checkers;
    AccessProfile profile;
    std::vector<Listener*> listeners = checkers.listeners();
    listeners.push_back(&profile);
    const std::int64_t most_instructions = plan.scenario.max_cycles * plan.gpu.timing.sms;
    const Result<UntimedRun> run = run_untimed(plan, untimed_options(most_instructions, observer), listeners);
    if (!run || run->fault) return;

    AccessCost cost;
    std::int64_t warps = 0;
    for (int index = 0; index < count_of(plan.launches); ++index) {
        const LaunchPlan& launch = plan.launches[index];
        for (const AccessCost& line : profile.by_line(index, *launch.kernel)) cost += line;
        warps += launch.grid.count() * launch.occupancy.warps_per_block;
    }
    figures[SectorRatio] = ratio_to_ideal(cost.sectors, cost.ideal_sectors);
    figures[PassRatio] = ratio_to_ideal(cost.bank_passes, cost.ideal_bank_passes);
    figures[GlobalAccesses] = share(cost.global_requests, warps);
    figures[SharedAccesses] = share(cost.shared_requests, warps);
    figures[Findings] =
        std::ranges::count_if(checkers.findings(), [](const Finding& finding) { return !is_note(finding.kind); });
}

/// Of the block sizes that are powers of two, which keeps the sweep short.
std::optional<double> fastest_occupancy(const Scenario& scenario, const Observer& observer) {
    std::optional<double> occupancy;
    std::optional<double> shortest;
    for (const SweepPoint& point : sweep_points(scenario, 0, SweepOver::Block).value_or(std::vector<SweepPoint>{})) {
        if (!std::has_single_bit(static_cast<std::uint64_t>(point.block.count()))) continue;
        const Result<Run> run = simulate(point.scenario, {}, observer);
        if (!run || run->fault || (shortest && *shortest <= run->time_us)) continue;
        shortest = run->time_us;
        occupancy = 100 * point.occupancy;
    }
    return occupancy;
}

}  // namespace

Figures figures_of(const Scenario& scenario, const Measures& wanted, const Observer& observer) {
    Figures figures;
    Result<Plan> made = make_plan(scenario);
    if (!made) return figures;
    const auto plan = std::make_shared<const Plan>(std::move(*made));
    read_plan(*plan, figures);
    if (scenario.has_stand_in()) return figures;

    const auto needs = [&](Source source) { return std::ranges::count(wanted, source, source_of) > 0; };
    if (needs(Source::TimedRun)) add_timed(plan, wanted, observer, figures);
    if (needs(Source::UntimedRun)) add_untimed(*plan, observer, figures);
    if (needs(Source::Sweep)) figures[FastestOccupancy] = fastest_occupancy(scenario, observer);
    return figures;
}

bool needs_baseline(const Measures& wanted) { return wanted.contains(Speedup) || wanted.contains(Energy); }

void compare_with(const Figures& baseline, Figures& figures) {
    if (!baseline[TimeUs] || !figures[TimeUs]) return;
    figures[Speedup] = share(baseline[TimeUs].value_or(0), figures[TimeUs].value_or(0));
    figures[Energy] = 100 * share(figures[EnergyUj].value_or(0), baseline[EnergyUj].value_or(0));
}

}  // namespace warpglass
