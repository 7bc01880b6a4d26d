#include "core/simulation/sweep.h"

#include <algorithm>
#include <atomic>
#include <mutex>
#include <thread>

#include "core/simulation/simulate.h"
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
    return blocks.empty() ? std::vector{launch.block} : blocks;
}

std::vector<Dim3> block_shapes(const Launch& launch) {
    const auto threads = static_cast<int>(launch.block.count() / launch.block.z);
    std::vector<Dim3> blocks;
    for (int x = 1; x <= std::min(threads, 2048); ++x) {
        if (threads % x == 0) blocks.push_back({x, threads / x, launch.block.z});
    }
    return blocks;
}

SweepPoint point_of(Scenario scenario, int index) {
    const Plan plan = value_or_reject(make_plan(scenario));
    const LaunchPlan& launch = plan.launches[index];
    return {std::move(scenario), launch.block(), launch.block_limit,
            share(launch.block_limit * launch.occupancy.warps_per_block, plan.gpu.arch.warp_slots())};
}

SweepResult result_of(const Result<Run>& run) {
    if (!run) return {.problem = run.error()};
    return {std::nullopt, run->fault, run->cycles, run->time_us, run->energy_uj, summarize(*run).achieved_occupancy};
}

}  // namespace

Result<std::vector<SweepPoint>> sweep_points(const Scenario& scenario, int index, SweepOver over) {
    return attempt([&] {
        const Plan plan = value_or_reject(make_plan(scenario));
        if (scenario.has_stand_in()) reject(problem(ProblemKind::NotTimed));
        Scenario varied = scenario;
        std::vector<SweepPoint> points;
        if (over == SweepOver::MaxBlocks) {
            for (int blocks = 1; blocks <= std::max(1, plan.launches[index].occupancy.blocks_per_sm); ++blocks) {
                varied.max_blocks = blocks;
                points.push_back(point_of(varied, index));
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
            points.push_back(point_of(varied, index));
        }
        return points;
    });
}

void run_sweep(const std::vector<SweepPoint>& points, const std::function<void(int, const SweepResult&)>& report,
               const std::function<bool()>& is_cancelled) {
    std::atomic<int> next = 0;
    std::mutex reporting;
    const Observer observer{.should_continue = [&](Cycle) { return !is_cancelled(); }};
    const auto work = [&] {
        for (int index = next++; index < count_of(points) && !is_cancelled(); index = next++) {
            const SweepResult result = result_of(simulate(points[index].scenario, {}, observer));
            const std::scoped_lock lock(reporting);
            if (!is_cancelled()) report(index, result);
        }
    };
    std::vector<std::thread> helpers(std::max(1U, std::thread::hardware_concurrency()) - 1);
    for (std::thread& helper : helpers) helper = std::thread(work);
    work();
    for (std::thread& helper : helpers) helper.join();
}

std::optional<int> fastest(const std::vector<std::optional<SweepResult>>& results) {
    std::optional<int> best;
    double shortest = 0;
    for (int i = 0; i < count_of(results); ++i) {
        const std::optional<SweepResult>& result = results[i];
        if (!result || !result->has_time() || (best && result->time_us >= shortest)) continue;
        best = i;
        shortest = result->time_us;
    }
    return best;
}

}  // namespace warpglass
