#include "core/simulation/sweep.h"

#include <algorithm>
#include <map>
#include <mutex>
#include <numeric>

#include "core/driver/parallel.h"
#include "core/simulation/simulate.h"
#include "core/support/limits.h"
#include "core/trace/queries.h"

namespace warpglass {
namespace {

std::vector<Dim3> block_sizes(const Launch& launch, int most) {
    // A 2-D block keeps its width, so that only one thing changes.
    const int width = launch.block.dimensions() == 1 ? 1 : launch.block.x * launch.block.z;
    std::vector<Dim3> blocks;
    for (int threads = warp_size; threads <= most; threads += warp_size) {
        if (width == 1) blocks.push_back({threads});
        if (width > 1 && threads % width == 0) blocks.push_back({launch.block.x, threads / width, launch.block.z});
    }
    if (blocks.empty()) return {launch.block};
    return blocks;
}

std::vector<Dim3> block_shapes(const Launch& launch) {
    const auto threads = static_cast<int>(launch.block.count() / launch.block.z);
    std::vector<Dim3> blocks;
    for (int x = 1; x <= std::min(threads, 2048); ++x) {
        if (threads % x == 0) blocks.push_back({x, threads / x, launch.block.z});
    }
    return blocks;
}

/// The buffers, the resident threads, and the run's record of each block.
std::int64_t bytes_to_run(const Plan& plan) {
    std::int64_t bytes = 0;
    std::map<std::uint64_t, std::int64_t> buffers;  // by address, since launches may share one
    const auto count = [&](const PlannedBuffer& buffer) {
        buffers[buffer.address] = static_cast<std::int64_t>(buffer.size());
    };
    std::ranges::for_each(plan.shared_buffers, count);
    for (const LaunchPlan& launch : plan.launches) {
        std::ranges::for_each(launch.arguments.buffers, count);
        const ptx::Kernel& kernel = *launch.kernel;
        const std::int64_t resident =
            std::min<std::int64_t>(launch.grid.count(), launch.block_limit * plan.gpu.timing.sms);
        const std::int64_t per_thread = kernel.local_bytes + 4 * kernel.narrow_rows + 8 * kernel.wide_rows;
        bytes += resident * (per_thread * launch.block().count() + launch.own_smem);
        bytes += launch.grid.count() * static_cast<std::int64_t>(sizeof(BlockRecord));
    }
    for (const auto& [address, size] : buffers) bytes += size;
    return bytes;
}

SweepResult result_of(const SweepPoint& point, const Observer& observer) {
    const Result<SweepResult> result = attempt_anything([&] {
        const Run run = value_or_reject(simulate(point.scenario, {}, observer));
        return SweepResult{.fault = run.fault,
                           .cycles = run.cycles,
                           .time_us = run.time_us,
                           .energy_uj = run.energy_uj,
                           .achieved_occupancy = summarize(run).achieved_occupancy};
    });
    if (!result) return {.problem = result.error()};
    return *result;
}

bool ran_out_of_memory(const SweepResult& result) {
    return result.problem && result.problem->kind == ProblemKind::OutOfMemory;
}

}  // namespace

SweepPoint sweep_point(Scenario scenario, int index) {
    const Plan plan = value_or_reject(make_plan(scenario));
    const LaunchPlan& launch = plan.launches[index];
    return {.scenario = std::move(scenario),
            .block = launch.block(),
            .blocks_per_sm = launch.block_limit,
            .occupancy = share(launch.block_limit * launch.occupancy.warps_per_block, plan.gpu.arch.warp_slots()),
            .bytes = plan.obstacle ? 0 : bytes_to_run(plan)};
}

Result<std::vector<SweepPoint>> sweep_points(const Scenario& scenario, int index, SweepOver over) {
    return attempt([&] {
        const Plan plan = value_or_reject(make_plan(scenario));
        if (scenario.has_stand_in()) reject(problem(ProblemKind::NotTimed));
        Scenario varied = scenario;
        std::vector<SweepPoint> points;
        if (over == SweepOver::MaxBlocks) {
            for (int blocks = 1; blocks <= std::max(1, plan.launches[index].occupancy.blocks_per_sm); ++blocks) {
                varied.max_blocks = blocks;
                points.push_back(sweep_point(varied, index));
            }
            return points;
        }
        // A pinned grid would change the amount of work with the block, and times could not be compared.
        Launch& launch = varied.launches[index];
        if (launch.grid) launch.threads = plan.launches[index].problem_size;
        launch.grid.reset();
        const auto blocks =
            over == SweepOver::Block ? block_sizes(launch, plan.gpu.arch.max_threads_per_block) : block_shapes(launch);
        for (const Dim3& block : blocks) {
            launch.block = block;
            points.push_back(sweep_point(varied, index));
        }
        return points;
    });
}

int points_at_once(const std::vector<SweepPoint>& points, std::int64_t budget) {
    std::int64_t largest = 1;
    for (const SweepPoint& point : points) largest = std::max(largest, point.bytes);
    return static_cast<int>(std::max<std::int64_t>(1, std::min<std::int64_t>(budget / largest, count_of(points))));
}

void run_sweep(const std::vector<SweepPoint>& points, const std::function<void(int, const SweepResult&)>& report,
               const std::function<bool()>& is_cancelled, const SweepOptions& options) {
    std::mutex reporting;
    std::vector<double> shares_done(points.size());
    const auto note_progress = [&](int index, double share_done) {
        if (!options.report_progress) return;
        const std::scoped_lock lock(reporting);
        shares_done[index] = share_done;
        options.report_progress(share(std::accumulate(shares_done.begin(), shares_done.end(), 0.0), points.size()));
    };
    const auto observer_of = [&](int index) {
        return Observer{.should_continue = [&](Cycle) { return !is_cancelled(); },
                        .report_progress = [&, index](double share_done) { note_progress(index, share_done); }};
    };
    std::vector<int> crowded_out;
    const auto run_point = [&](int index) {
        if (is_cancelled()) return;
        const SweepResult result = result_of(points[index], observer_of(index));
        note_progress(index, 1);
        const std::scoped_lock lock(reporting);
        if (ran_out_of_memory(result)) {
            crowded_out.push_back(index);
        } else if (!is_cancelled()) {
            report(index, result);
        }
    };
    parallel_for(count_of(points), run_point, points_at_once(points, limits::sweep_bytes));

    // With the memory to itself, a point may yet run.
    for (const int index : crowded_out) {
        const SweepResult result = result_of(points[index], observer_of(index));
        if (is_cancelled()) return;
        report(index, result);
    }
}

bool Ranking::is_among_best(int index) const { return index == fastest || std::ranges::count(ties, index) > 0; }

Ranking rank(const std::vector<std::optional<SweepResult>>& results) {
    std::vector<int> timed;
    for (int i = 0; i < count_of(results); ++i) {
        if (results[i] && results[i]->has_time()) timed.push_back(i);
    }
    if (timed.empty()) return {};
    const auto time_of = [&](int index) { return results[index]->time_us; };
    const int best = std::ranges::min(timed, {}, time_of);
    Ranking ranking{.fastest = best, .timed = count_of(timed)};
    for (const int index : timed) {
        if (index != best && time_of(index) <= time_of(best) * (1 + sweep_tie_margin)) ranking.ties.push_back(index);
    }
    return ranking;
}

}  // namespace warpglass
