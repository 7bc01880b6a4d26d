#include <gtest/gtest.h>

#include <numeric>
#include <set>

#include "core/gpu/catalog.h"
#include "core/support/random.h"
#include "core/timing/chip.h"
#include "tests/support/support.h"

namespace warpglass::test {
namespace {

Scenario random_scenario(Random& random) {
    const auto any_of = [&](const auto& items) { return items[random.between(0, count_of(items) - 1)]; };
    // The two GPUs of the lessons are few among the cards, and work differently.
    const std::array<std::string, 4> gpus{"textbook", "gtx480-sim", any_of(gpu_catalog()).id, any_of(gpu_catalog()).id};
    Scenario scenario{.gpu = any_of(gpus),
                      .scheduler = any_of(every<SchedulerKind>()),
                      .placement = any_of(every<Placement>()),
                      .reconvergence = any_of(every<Reconvergence>()),
                      .hardware_queues = random.between(1, 3),
                      .policy = any_of(every<Policy>()),
                      .equalizer = {.epoch = 128, .sample_period = 16, .memory_warps = 0.5, .patience = 1},
                      .dyncta = {128, 16, 8, 24},
                      .seed = static_cast<std::uint64_t>(random.between(0, 3))};
    scenario.overrides = {{"sms", std::to_string(random.between(1, 5))},
                          {"mshrs", std::to_string(random.between(1, 64))},
                          {"lsu_queue", std::to_string(random.between(1, 8))}};
    if (random.between(0, 2) == 0) scenario.max_blocks = random.between(1, 4);
    constexpr std::array kernels{"vector_add",         "odd_even",       "switch_ways", "uneven_loop", "reduce_packed",
                                 "reduce_interleaved", "bank_conflicts", "row_walk",    "saxpy"};
    for (int i = random.between(1, 3); i > 0; --i) {
        Launch launch = bundled(any_of(kernels)).launches[0];
        launch.block = {random.between(1, 400)};
        launch.grid = Dim3{random.between(1, 40)};
        launch.regs = random.between(8, 60);
        launch.smem_what_if = SharedSize{random.between(0, 20000)};
        launch.stream = random.between(0, 2);
        scenario.launches.push_back(launch);
    }
    return scenario;
}

void expect_blocks_run_once_within_limits(const warpglass::Run& run) {
    std::set<std::pair<int, int>> seen;
    for (const BlockRecord& block : run.blocks) {
        ASSERT_TRUE(seen.insert({block.launch, block.id}).second);
        ASSERT_TRUE(block.start < block.end && block.end <= run.cycles);
        for (const Resource resource : every<Resource>()) {
            std::int64_t taken = 0;
            for (const int other : resident_blocks(run, block.sm, block.start))
                taken += run.plan->launches[run.blocks[other].launch].occupancy.resources[resource].granted;
            ASSERT_LE(taken, run.plan->launches[block.launch].occupancy.resources[resource].capacity);
        }
    }
    ASSERT_EQ(std::ssize(seen), total_blocks(*run.plan));
}

void expect_log_agrees_with_totals(const warpglass::Run& run) {
    const Summary summary = summarize(run);
    ASSERT_EQ(std::accumulate(summary.states.values.begin(), summary.states.values.end(), std::int64_t{0}),
              summary.resident_warp_cycles);
    ASSERT_EQ(summary.states[WarpState::Issued], run.activity.issues);
    StateCycles by_instruction;
    std::int64_t instructions = 0;
    for (const LaunchRecord& launch : run.launches) {
        for (const InstructionTally& tally : launch.instructions) {
            instructions += tally.issues;
            for (const WarpState state : every<WarpState>()) by_instruction[state] += tally.warp_cycles[state];
        }
    }
    ASSERT_EQ(by_instruction.values, summary.states.values);
    ASSERT_EQ(instructions, run.activity.instructions);
    ASSERT_EQ(std::ssize(run.sm_log->issues), run.sms[0].states[WarpState::Issued]);
    ASSERT_EQ(run.sm_log->totals().values, run.sms[0].states.values);
    for (Cycle cycle = 0; cycle < run.cycles; cycle += 1 + run.cycles / 50) {
        const auto census = run.sm_log->census(cycle);
        int slots = 0;
        for (const int block : resident_blocks(run, 0, cycle)) slots += std::popcount(run.blocks[block].slots);
        ASSERT_LE(census[WarpState::Issued], run.plan->gpu.arch.schedulers);
        ASSERT_LE(std::accumulate(census.values.begin(), census.values.end(), 0), slots);
    }
}

TEST(Chip, KeepsItsBooksOnRandomGpusLaunchesAndPolicies) {
    std::size_t pauses = 0;
    for (int seed = 0; seed < 100; ++seed) {
        SCOPED_TRACE(seed);
        Random random(seed);
        const Scenario scenario = random_scenario(random);
        const auto run = ok(simulate(scenario, {.sm = 0}));
        ASSERT_FALSE(run.fault);
        pauses += run.pauses.size();
        ASSERT_NO_FATAL_FAILURE(expect_blocks_run_once_within_limits(run));
        ASSERT_NO_FATAL_FAILURE(expect_log_agrees_with_totals(run));

        const auto plain = ok(simulate(Scenario{.launches = scenario.launches}));
        for (std::size_t i = 0; i < run.launches.size(); ++i)
            ASSERT_EQ(run.launches[i].buffers[0].bytes, plain.launches[i].buffers[0].bytes);

        const auto window =
            ok(replay(run.plan,
                      {.sm = 0, .from = random.between(0, static_cast<int>(run.cycles) - 1), .most_spans = 300}))
                .sm_log;
        ASSERT_LT(window->from, window->to);
        for (Cycle cycle = window->from; cycle < std::min(window->to, window->from + 200); ++cycle) {
            for (int slot = 0; slot < count_of(window->slots); ++slot)
                ASSERT_EQ(window->state_at(slot, cycle), run.sm_log->state_at(slot, cycle));
        }
    }
    EXPECT_GT(pauses, 0U);
}

void expect_same_run(const warpglass::Run& a, const warpglass::Run& b) {
    ASSERT_EQ(a.cycles, b.cycles);
    ASSERT_EQ(a.time_us, b.time_us);
    ASSERT_EQ(a.energy_uj, b.energy_uj);
    ASSERT_EQ(a.sms, b.sms);
    ASSERT_EQ(a.activity, b.activity);
    ASSERT_EQ(a.blocks, b.blocks);
}

void expect_same_epochs(const warpglass::Run& a, const warpglass::Run& b) {
    ASSERT_EQ(a.epochs.size(), b.epochs.size());
    for (std::size_t i = 0; i < a.epochs.size(); ++i) {
        ASSERT_EQ(a.epochs[i].counters, b.epochs[i].counters);
        ASSERT_EQ(a.epochs[i].delays.idle, b.epochs[i].delays.idle);
        ASSERT_EQ(a.epochs[i].delays.memory_delay, b.epochs[i].delays.memory_delay);
    }
}

warpglass::Run run_at(Pace pace, const Scenario& scenario) {
    Chip chip(std::make_shared<const Plan>(ok(make_plan(scenario))), {.sm = 0}, {}, pace);
    while (!chip.is_over()) chip.advance(1000);
    return chip.finish();
}

TEST(Chip, SkippingIdleCyclesEqualsTickingEachOneForEverySchedulerAndPolicy) {
    Random random(1);
    std::int64_t held_back = 0;
    std::int64_t paused = 0;
    for (const SchedulerKind scheduler : every<SchedulerKind>()) {
        for (const Policy policy : every<Policy>()) {
            for (int round = 0; round < 5; ++round) {
                Scenario scenario = random_scenario(random);
                scenario.scheduler = scheduler;
                scenario.policy = policy;
                scenario.overrides["l1_plus_smem_bytes"] = "0";  // so that warps lose lines, and CCWS acts
                SCOPED_TRACE(fmt::format("{} {} {}", scheduler_names[scheduler], policy_names[policy], round));
                const auto ticked = run_at(Pace::TicksEveryCycle, scenario);
                const auto skipping = run_at(Pace::SkipsIdleCycles, scenario);
                ASSERT_NO_FATAL_FAILURE(expect_same_run(ticked, skipping));
                ASSERT_NO_FATAL_FAILURE(expect_same_epochs(ticked, skipping));
                ASSERT_EQ(ticked.sm_log->slots, skipping.sm_log->slots);
                ASSERT_EQ(ticked.sm_log->issues, skipping.sm_log->issues);
                held_back += summarize(ticked).states[WarpState::HeldBack];
                paused += summarize(ticked).states[WarpState::Paused];
            }
        }
    }
    EXPECT_GT(held_back, 0);
    EXPECT_GT(paused, 0);
}

TEST(Chip, WatchingAnSmOrAWarpChangesNothing) {
    for (int seed = 0; seed < 60; ++seed) {
        SCOPED_TRACE(seed);
        Random random(seed);
        Scenario scenario = random_scenario(random);
        if (seed % 2 == 1) scenario.max_cycles = random.between(1, static_cast<int>(ok(simulate(scenario)).cycles));
        const auto unwatched = ok(simulate(scenario));
        const auto watched =
            ok(simulate(scenario, {.sm = 0, .warp = WarpId{}}, {.publish = [](const warpglass::Run&) {}}));
        ASSERT_NO_FATAL_FAILURE(expect_same_run(watched, unwatched));
        ASSERT_NO_FATAL_FAILURE(expect_same_epochs(watched, unwatched));
    }
}

TEST(Chip, APolicyThatChangesNothingChangesNothing) {
    Random random(2);
    std::vector scenarios{bundled("warp_reuse", "gtx480-sim")};
    for (int i = 0; i < 40; ++i) scenarios.push_back(random_scenario(random));
    for (Scenario& scenario : scenarios) {
        scenario.policy = Policy::None;
        const auto plain = ok(simulate(scenario));
        scenario.policy = Policy::EqualizerPerformance;
        scenario.equalizer = {.epoch = random.between(100, 1000),
                              .sample_period = random.between(1, 100),
                              .patience = 1'000'000,
                              .clock_step = 0};
        ASSERT_NO_FATAL_FAILURE(expect_same_run(ok(simulate(scenario)), plain)) << scenario.gpu;
    }
}

}  // namespace
}  // namespace warpglass::test
