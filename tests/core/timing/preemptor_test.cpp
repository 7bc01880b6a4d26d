#include <gtest/gtest.h>

#include <numeric>

#include "core/timing/chip.h"
#include "core/trace/preemption.h"
#include "tests/support/support.h"

namespace warpglass::test {
namespace {

Scenario with_urgent_launch(const std::string& kernel, Preemption way, int arrives,
                            const std::string& gpu = "textbook") {
    Scenario scenario = bundled(kernel, gpu);
    scenario.overrides["sms"] = "4";
    scenario.launches.front().regs = 32;
    Launch urgent = bundled("reduce_packed").launches.front();
    urgent.grid = Dim3{6};
    urgent.stream = 1;
    scenario.launches.push_back(urgent);
    scenario.urgent_at = arrives;
    scenario.preemption = way;
    return scenario;
}

TEST(Preemptor, DrainingGivesTheFirstFreePlacesToTheUrgentLaunch) {
    const warpglass::Run run = ok(simulate(with_urgent_launch("fma_chain", Preemption::Drain, 1000)));
    const auto next = std::ranges::upper_bound(run.blocks, 1000, {}, &BlockRecord::start);
    for (const BlockRecord& block : std::span(next, 6)) EXPECT_EQ(block.launch, 1);
    EXPECT_EQ(next->start, std::ranges::min(run.blocks, {}, &BlockRecord::end).end + 1);
    EXPECT_EQ(preemption_cost(run).value().saved_bytes, 0);
    EXPECT_EQ(preemption_phase(run, 999), PreemptionPhase::NotArrived);
    EXPECT_EQ(preemption_phase(run, 1000), PreemptionPhase::Draining);
}

TEST(Preemptor, SavingMovesEveryRegisterThroughDramTwice) {
    const warpglass::Run run = ok(simulate(with_urgent_launch("fma_chain", Preemption::Save, 100)));
    const PreemptionCost cost = preemption_cost(run).value();
    EXPECT_EQ(cost.saved_blocks, 4 * 8);
    EXPECT_EQ(cost.saved_bytes, 4 * 2048 * 32 * 4);
    const double least_us = share(cost.saved_bytes, 1000 * run.plan->gpu.timing.mem_gbps);
    for (const double time : {cost.save_us, cost.restore_us}) {
        EXPECT_GT(time, least_us);
        EXPECT_LT(time, 1.5 * least_us);
    }
    EXPECT_GE(link_use(run)[Link::L2ToDram].read_bytes, cost.saved_bytes);
    for (const int block : resident_blocks(run, 0, run.launches.back().start)) EXPECT_EQ(run.blocks[block].launch, 1);
    EXPECT_EQ(resident_blocks(run, 0, run.preemption.restore_start).size(), 8U);
    EXPECT_EQ(blocks_started(run, run.cycles), total_blocks(*run.plan));
}

void expect_preemption_changes_only_time(Scenario scenario) {
    const auto plan = std::make_shared<const Plan>(ok(make_plan(scenario)));
    const warpglass::Run run = ok(simulate(plan, {.sm = 0}));
    scenario.urgent_at.reset();
    const warpglass::Run plain = ok(simulate(scenario));
    ASSERT_FALSE(run.fault);
    EXPECT_EQ(run.activity.instructions, plain.activity.instructions);
    EXPECT_EQ(values<int>(run, 0), values<int>(plain, 0));
    const Summary summary = summarize(run);
    EXPECT_EQ(std::accumulate(summary.states.values.begin(), summary.states.values.end(), Cycle{0}),
              summary.resident_warp_cycles);
    EXPECT_EQ(run.sm_log->totals().values, run.sms[0].states.values);

    Chip ticked(plan, {}, {}, Pace::TicksEveryCycle);
    while (!ticked.is_over()) ticked.advance(100'000);
    EXPECT_EQ(ticked.finish().blocks, run.blocks);
}

TEST(Preemptor, ChangesOnlyTimeWheneverTheLaunchArrives) {
    for (const Preemption way : every<Preemption>()) {
        for (const int arrives : {0, 150, 777, 2500, 60'000}) {
            for (const char* gpu : {"textbook", "a100"}) {
                SCOPED_TRACE(fmt::format("{} at {} on {}", preemption_names[way], arrives, gpu));
                Scenario scenario = with_urgent_launch("reduce_interleaved", way, arrives, gpu);
                expect_preemption_changes_only_time(scenario);
                scenario.policy = Policy::Dyncta;
                scenario.dyncta = {128, 16, 8, 24};
                scenario.scheduler = SchedulerKind::Ccws;
                expect_preemption_changes_only_time(scenario);
            }
        }
    }
}

TEST(Preemptor, AnUrgentLaunchCannotOvertakeItsOwnStream) {
    Scenario scenario = with_urgent_launch("saxpy", Preemption::Drain, 10);
    scenario.launches.back().stream = 0;
    EXPECT_EQ(ok(make_plan(scenario)).obstacle.value().kind, ProblemKind::UrgentLaunchSharesStream);
}

}  // namespace
}  // namespace warpglass::test
