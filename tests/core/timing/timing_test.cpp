#include <gtest/gtest.h>

#include <numeric>
#include <set>

#include "app/common/bundled.h"
#include "core/gpu/catalog.h"
#include "core/occupancy/staircase.h"
#include "core/support/random.h"
#include "tests/support/support.h"

namespace warpglass::test {
namespace {

/// Cycles per link of a dependent chain, read from %clock. Two lengths cancel the cost of reading the clock.
int latency_of(const Gpu& gpu, const std::string& setup, const std::string& link) {
    const auto clock_after = [&](int links) {
        std::string body = setup + "mov.u32 %r10, %clock;";
        for (int i = 0; i < links; ++i) body += link;
        Scenario scenario = scenario_of(
            ptx_body(body + "mov.u32 %r11, %clock; sub.u32 %r11, %r11, %r10; st.global.u32 [%rd1+8], %r11;"), {}, {},
            {"u32[65536]"});
        scenario.gpu = gpu.id;
        return values<int>(ok(simulate(scenario)), 0)[2];
    };
    return (clock_after(24) - clock_after(8)) / 16;
}

TEST(Timing, ADependentChainReadsBackEachPresetsLatencies) {
    const std::string self_pointer = "st.global.u64 [%rd1], %rd1; mov.u64 %rd2, %rd1;";
    for (const Gpu& gpu : gpu_catalog()) {
        const Timing& timing = gpu.timing;
        EXPECT_EQ(latency_of(gpu, "", "fma.rn.f32 %f1, %f1, %f1, %f1;"), timing.latency[Cost::Fma]) << gpu.id;
        EXPECT_EQ(latency_of(gpu, ".shared .b32 s[1]; mov.u32 %r1, s;", "ld.shared.u32 %r1, [%r1];"),
                  timing.shared_latency)
            << gpu.id;
        EXPECT_EQ(latency_of(gpu, self_pointer, "ld.global.u64 %rd2, [%rd2];"), timing.l1_latency) << gpu.id;
        EXPECT_EQ(latency_of(gpu, self_pointer, "ld.global.cg.u64 %rd2, [%rd2];"), timing.l2_latency) << gpu.id;
        const int with_add =
            latency_of(gpu, "mov.u64 %rd2, %rd1;",
                       "ld.global.u64 %rd3, [%rd2+4096]; mad.lo.u64 %rd4, %rd3, 1, %rd2; add.u64 %rd2, %rd4, 4096;");
        EXPECT_EQ(with_add - timing.latency[Cost::Fma] - timing.latency[Cost::Add], timing.dram_latency) << gpu.id;
    }
}

TEST(Timing, AStreamApproachesEachCardsBandwidth) {
    const auto reader = ptx_body(
        "mov.u32 %r1, %ctaid.x; mad.lo.u32 %r1, %r1, 1024, %r0; mad.wide.u32 %rd2, %r1, 16, %rd1;"
        "ld.global.v2.u64 {%rd3,%rd4}, [%rd2]; ld.global.v2.u64 {%rd5,%rd6}, [%rd2+4096];"
        "ld.global.v2.u64 {%rd7,%rd8}, [%rd2+8192]; ld.global.v2.u64 {%rd9,%rd10}, [%rd2+12288];");
    for (const Gpu& gpu : gpu_catalog()) {
        if (gpu.kind != GpuKind::Card) continue;
        const int blocks = static_cast<int>(gpu.timing.dram_bytes_per_cycle() * 1.5);
        Scenario scenario = scenario_of(reader, {blocks}, {256}, {fmt::format("u8[{}]", blocks * 16384)});
        scenario.gpu = gpu.id;
        const double reached = blocks * 16384 / ok(simulate(scenario)).time_us / 1000 / gpu.timing.mem_gbps;
        EXPECT_GT(reached, 0.8) << gpu.id;
        EXPECT_LT(reached, 1.0) << gpu.id;
    }
}

TEST(Timing, TheCarveoutSetsTheSizeOfL1) {
    Scenario scenario = bundled("warp_reuse", "rtx3080");
    scenario.overrides = {{"sms", "4"}};
    const double with_least_l1 = summarize(ok(simulate(scenario))).l1_load_miss_rate;
    scenario.carveout = 8192;
    EXPECT_EQ(ok(make_plan(scenario)).l1_bytes(), 131072 - 8192);
    EXPECT_LT(summarize(ok(simulate(scenario))).l1_load_miss_rate, with_least_l1 - 0.2);
}

TEST(BundledKernels, RunOrSayWhyNotAcrossEverySlider) {
    for (const std::string& name : bundled_names()) {
        for (const char* gpu : {"textbook", "gtx480-sim", "rtx3080"}) {
            Scenario base = bundled(name, gpu);
            base.launches[0].threads = base.launches[0].block.y > 1 ? Dim3{45, 23} : Dim3{1100};
            const auto check = [&](const auto& change) {
                Scenario scenario = base;
                change(scenario.launches[0]);
                const auto run = simulate(scenario);
                EXPECT_TRUE(run ? !run->fault : run.error().kind == ProblemKind::CannotLaunch)
                    << name << ' ' << gpu << ' ' << scenario.launches[0].block.x;
            };
            for (const int threads : {1, 31, 32, 33, 100, 512, 1000, 1024, 1025}) {
                check([&](Launch& launch) { launch.block = {threads}; });
            }
            check([](Launch& launch) { launch.block = {7, 9}; });
            check([](Launch& launch) {
                launch.build = launch.build == Build::AsWritten ? Build::Optimized : Build::AsWritten;
            });
            for (const int regs : {1, 63, 255}) check([&](Launch& launch) { launch.regs = regs; });
            for (const int bytes : {0, 49152, 101376})
                check([&](Launch& launch) { launch.smem_what_if = SharedSize{bytes}; });
            for (std::size_t i = 0; i < base.launches[0].knobs.size(); ++i) {
                check([&](Launch& launch) { launch.knobs[i].value = launch.knobs[i].least; });
                check([&](Launch& launch) { launch.knobs[i].value = launch.knobs[i].most; });
            }
        }
    }
}

Scenario random_scenario(Random& random) {
    const auto any_of = [&](const auto& items) { return items[random.between(0, count_of(items) - 1)]; };
    Scenario scenario{.gpu = any_of(gpu_catalog()).id,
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
    ASSERT_EQ(summary.states[WarpState::Issued], run.activity.instructions);
    ASSERT_EQ(run.sm_log->totals().values, run.sms[0].states.values);
    for (Cycle cycle = 0; cycle < run.cycles; cycle += 1 + run.cycles / 50) {
        const auto census = run.sm_log->census(cycle);
        int slots = 0;
        for (const int block : resident_blocks(run, 0, cycle)) slots += std::popcount(run.blocks[block].slots);
        ASSERT_LE(census[WarpState::Issued], run.plan->gpu.arch.schedulers);
        ASSERT_LE(std::accumulate(census.values.begin(), census.values.end(), 0), slots);
    }
}

TEST(Properties, HoldOnRandomGpusLaunchesAndPolicies) {
    std::size_t pauses = 0;
    for (int seed = 0; seed < 150; ++seed) {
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

// A watched SM goes through each wait in turn, and the others book theirs ahead.
TEST(Properties, WatchingAnSmChangesNothing) {
    for (int seed = 0; seed < 100; ++seed) {
        SCOPED_TRACE(seed);
        Random random(seed);
        Scenario scenario = random_scenario(random);
        scenario.policy = Policy::None;
        const auto whole = ok(simulate(scenario));
        if (seed % 2 == 1) scenario.max_cycles = random.between(1, static_cast<int>(whole.cycles));
        const auto unwatched = ok(simulate(scenario));
        const auto watched = ok(simulate(scenario, {.sm = 0}));
        ASSERT_EQ(watched.cycles, unwatched.cycles);
        ASSERT_EQ(watched.sms, unwatched.sms);
        ASSERT_EQ(watched.activity, unwatched.activity);
        for (std::size_t i = 0; i < watched.epochs.size(); ++i)
            ASSERT_EQ(watched.epochs[i].sms[0].counters, unwatched.epochs[i].sms[0].counters);
    }
}

}  // namespace
}  // namespace warpglass::test
