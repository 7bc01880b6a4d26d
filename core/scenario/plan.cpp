#include "core/scenario/plan.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "core/gpu/catalog.h"
#include "core/occupancy/advice.h"
#include "core/support/limits.h"

namespace warpglass {
namespace {

int clamped(std::int64_t value) {
    return static_cast<int>(std::min<std::int64_t>(value, std::numeric_limits<int>::max()));
}

Dim3 problem_size_of(const Launch& launch, const Gpu& gpu) {
    if (launch.grid) {
        const auto side = [](std::int64_t blocks, int threads) { return clamped(blocks * threads); };
        return {side(launch.grid->x, launch.block.x), side(launch.grid->y, launch.block.y),
                side(launch.grid->z, launch.block.z)};
    }
    if (launch.threads) return *launch.threads;
    const double threads = std::max(1.0, launch.waves * gpu.timing.sms * gpu.arch.max_threads_per_sm);
    if (launch.own.block.dimensions() == 1) return {clamped(std::llround(threads))};
    const int width = round_up(static_cast<int>(std::sqrt(threads)), warp_size);
    return {width, round_up(static_cast<int>(std::ceil(threads / width)), 16)};
}

Dim3 grid_covering(Dim3 threads, Dim3 block) {
    const auto blocks = [](std::int64_t side, std::int64_t step) { return static_cast<int>(divide_up(side, step)); };
    if (threads.dimensions() == 1) return {blocks(threads.x, block.count())};
    return {blocks(threads.x, block.x), blocks(threads.y, block.y), blocks(threads.z, block.z)};
}

Demand demand_of(const Launch& launch, const ptx::Kernel& kernel, std::optional<int> carveout) {
    Demand demand{launch.block,
                  launch.regs,
                  launch.own.static_smem.value_or(kernel.static_smem),
                  launch.dynamic_smem.bytes,
                  launch.dynamic_smem.per_thread,
                  carveout,
                  launch.own.barriers.value_or(kernel.barriers)};
    if (launch.smem_what_if) {
        demand.static_smem = std::min(demand.static_smem, launch.smem_what_if->bytes);
        demand.dynamic_smem = launch.smem_what_if->bytes - demand.static_smem;
        demand.smem_per_thread = launch.smem_what_if->per_thread;
    }
    return demand;
}

Names names_of(const Launch& launch, const LaunchPlan& plan) {
    const auto product = [](double a, double b) { return static_cast<std::int64_t>(std::min(a * b, 0x1p53)); };
    const Dim3& size = plan.problem_size;
    Names names{
        {"n", product(static_cast<double>(size.x) * size.y, size.z)},
        {"width", size.x},
        {"height", size.y},
        {"depth", size.z},
        {"block", launch.block.count()},
        {"blocks", plan.grid.count()},
        {"threads", product(static_cast<double>(plan.grid.count()), static_cast<double>(launch.block.count()))}};
    for (const Knob& knob : launch.knobs) names[knob.name] = knob.value;
    return names;
}

LaunchPlan plan_launch(const Launch& launch, const Plan& plan) {
    const Scenario& scenario = plan.scenario;
    LaunchPlan planned{.kernel = value_or_reject(launch.program->kernel(launch.kernel, launch.build)),
                       .stream = launch.stream,
                       .warp_formation = scenario.warp_formation};
    planned.problem_size = problem_size_of(launch, plan.gpu);
    planned.grid = launch.grid.value_or(grid_covering(planned.problem_size, launch.block));
    planned.demand = demand_of(launch, *planned.kernel, scenario.carveout);
    planned.occupancy = occupancy(plan.gpu.arch, planned.demand);
    const std::int64_t own_dynamic = launch.dynamic_smem.for_block(launch.block);
    planned.own_smem = clamped(launch.own.static_smem.value_or(planned.kernel->static_smem) + own_dynamic);
    planned.dynamic_smem = clamped(std::max(own_dynamic, planned.demand.all_dynamic_smem()));
    planned.block_limit =
        std::min(planned.occupancy.blocks_per_sm, scenario.max_blocks.value_or(planned.occupancy.blocks_per_sm));
    planned.names = names_of(launch, planned);
    return planned;
}

void check_launch(const LaunchPlan& launch, const Gpu& gpu) {
    const ptx::Kernel& kernel = *launch.kernel;
    const std::int64_t threads = launch.block().count();
    if (launch.occupancy.refusal) reject(launch.occupancy.refusal->as_problem());
    if (kernel.max_threads > 0 && threads > kernel.max_threads) {
        reject(Refusal{Obstacle::LaunchBounds, threads, kernel.max_threads, kernel.max_threads}.as_problem());
    }
    if (const auto refusal = grid_refusal(gpu.arch, launch.grid)) reject(refusal->as_problem());
    if (kernel.unsupported) reject(*kernel.unsupported);
    if (launch.grid.count() > limits::grid_blocks)
        reject(past_limit(Limit::GridBlocks, launch.grid.count(), limits::grid_blocks));

    const int warps_per_block = launch.occupancy.warps_per_block;
    const int warps = launch.block_limit * warps_per_block;
    if (warps > limits::resident_warps) reject(past_limit(Limit::ResidentWarps, warps, limits::resident_warps));
    const std::int64_t per_thread = kernel.local_bytes + 4 * kernel.narrow_rows + 8 * kernel.wide_rows;
    const std::int64_t per_warp = per_thread * warp_size + 8 * std::ssize(kernel.registers);
    const std::int64_t blocks = std::min(launch.grid.count(), std::int64_t{launch.block_limit} * gpu.timing.sms);
    const std::int64_t bytes = blocks * (per_warp * warps_per_block + kernel.static_smem + launch.dynamic_smem);
    if (bytes > limits::resident_bytes) reject(past_limit(Limit::ResidentBytes, bytes, limits::resident_bytes));
}

/// It could not overtake a launch in its own stream without changing the results.
void check_urgent_launch(const Scenario& scenario) {
    if (!scenario.has_urgent_launch()) return;
    if (std::ranges::count(scenario.launches, scenario.launches.back().stream, &Launch::stream) > 1)
        reject(problem(ProblemKind::UrgentLaunchSharesStream));
}

/// Unless it is told, the driver takes the smallest step that holds all the blocks that could be resident.
int carveout_in_a_run(const LaunchPlan& launch, const Architecture& arch) {
    if (launch.demand.carveout || !arch.is_volta_or_later()) return launch.occupancy.carveout();
    const std::int64_t needed =
        launch.occupancy.resources[Resource::SharedMemory].granted * launch.occupancy.blocks_per_sm;
    const auto step =
        std::ranges::find_if(arch.carveouts_kib, [&](int kib) { return std::int64_t{kib} * 1024 >= needed; });
    return step == arch.carveouts_kib.end() ? arch.smem_per_sm : std::min(*step * 1024, arch.smem_per_sm);
}

void plan_memory(Plan& plan) {
    BufferPlanner buffers(plan.scenario.buffers, plan.launches.front().names);
    plan.shared_buffers = buffers.shared();
    for (int index = 0; index < count_of(plan.launches); ++index) {
        LaunchPlan& launch = plan.launches[index];
        launch.arguments = plan_arguments(plan.scenario.launches[index], *launch.kernel, launch.names, buffers);
    }
}

}  // namespace

int Plan::block_limit() const { return std::ranges::max_element(launches, {}, &LaunchPlan::block_limit)->block_limit; }

int Plan::l1_bytes() const {
    int carveout = 0;
    for (const LaunchPlan& launch : launches) carveout = std::max(carveout, carveout_in_a_run(launch, gpu.arch));
    return std::max(gpu.timing.l1_plus_smem_bytes - carveout, line_bytes * gpu.timing.l1_ways);
}

Result<Gpu> gpu_of(const Scenario& scenario) {
    return find_gpu(scenario.gpu).and_then([&](const Gpu& gpu) { return with_overrides(gpu, scenario.overrides); });
}

Result<Plan> make_plan_without_arguments(const Scenario& scenario) {
    return attempt([&] {
        if (scenario.launches.empty()) reject(problem(ProblemKind::NoKernels));
        if (count_of(scenario.launches) > limits::launches) {
            reject(past_limit(Limit::Launches, scenario.launches.size(), limits::launches));
        }
        Plan plan{scenario, value_or_reject(gpu_of(scenario))};
        const Architecture& arch = plan.gpu.arch;
        const bool is_hardware = plan.gpu.is_hardware();
        const bool has_hyper_q = arch.major == 0 || arch.sm_number() >= 35;
        plan.placement = scenario.placement.value_or(is_hardware ? Placement::MostRoom : Placement::RoundRobin);
        plan.reconvergence = scenario.reconvergence.value_or(arch.is_volta_or_later() ? Reconvergence::Independent
                                                                                      : Reconvergence::Stack);
        plan.hardware_queues = scenario.hardware_queues.value_or(has_hyper_q ? 32 : 1);
        for (const Launch& launch : scenario.launches) plan.launches.push_back(plan_launch(launch, plan));

        const Result<void> checked = attempt([&] {
            for (const LaunchPlan& launch : plan.launches) check_launch(launch, plan.gpu);
            check_urgent_launch(scenario);
        });
        if (!checked) plan.obstacle = checked.error();
        return plan;
    });
}

Result<Plan> make_plan(const Scenario& scenario) {
    Result<Plan> plan = make_plan_without_arguments(scenario);
    if (!plan || plan->obstacle) return plan;
    const Result<void> placed = attempt([&] { plan_memory(*plan); });
    if (!placed) plan->obstacle = placed.error();
    return plan;
}

}  // namespace warpglass
