#include <gtest/gtest.h>

#include "core/analysis/access_profile.h"
#include "core/timing/chip.h"
#include "tests/support/support.h"

namespace warpglass::test {
namespace {

std::shared_ptr<const Plan> on_sixteen_sms(Scenario scenario) {
    scenario.gpu = "a100";
    scenario.overrides["sms"] = "16";
    return std::make_shared<const Plan>(ok(make_plan(scenario)));
}

bool is_spoiled_by_threads(const std::shared_ptr<const Plan>& plan) {
    Chip chip(plan, {}, {}, Pace::SkipsIdleCycles, 2);
    while (!chip.is_over() && !chip.is_spoiled()) chip.advance(100'000);
    return chip.is_spoiled();
}

void expect_same_on_any_threads(const std::shared_ptr<const Plan>& plan) {
    const ptx::Kernel& kernel = *plan->launches.front().kernel;
    const Watch watch{.sm = 9, .warp = WarpId{.block = 5}};
    AccessProfile first_profile;
    const warpglass::Run first = ok(simulate(plan, watch, {.listeners = {&first_profile}}));
    for (const int threads : {2, 3}) {
        AccessProfile profile;
        const warpglass::Run run = ok(simulate(plan, watch, {.listeners = {&profile}, .threads = threads}));
        EXPECT_EQ(run.cycles, first.cycles);
        EXPECT_EQ(run.energy_uj, first.energy_uj);
        EXPECT_EQ(run.activity, first.activity);
        EXPECT_EQ(run.blocks, first.blocks);
        EXPECT_EQ(run.sms, first.sms);
        EXPECT_EQ(values<int>(run, 0), values<int>(first, 0));
        EXPECT_EQ(profile.by_line(0, kernel), first_profile.by_line(0, kernel));
        EXPECT_EQ(summarize(run).split_branches, summarize(first).split_branches);
        EXPECT_EQ(summarize_lines(run, 0).back().warps, summarize_lines(first, 0).back().warps);
        EXPECT_EQ(run.fault.value_or(Fault{}).block_id, first.fault.value_or(Fault{}).block_id);
    }
}

TEST(SmGroups, BlocksThatKeepToTheirOwnWordsRunOnThreads) {
    for (const char* kernel : {"saxpy", "brighten", "reduce_packed", "transpose_tiled", "odd_even", "row_walk"}) {
        SCOPED_TRACE(kernel);
        Scenario scenario = bundled(kernel);
        scenario.policy = Policy::EqualizerPerformance;
        EXPECT_FALSE(is_spoiled_by_threads(on_sixteen_sms(scenario)));
        expect_same_on_any_threads(on_sixteen_sms(scenario));
    }
}

TEST(SmGroups, ARaceBetweenBlocksGivesTheResultOfOneThread) {
    const std::string block_number = "mov.u32 %r2, %ctaid.x;";
    for (const char* race : {"ld.global.u32 %r1, [%rd0]; mad.lo.u32 %r1, %r1, 3, %r2; st.global.u32 [%rd0], %r1;",
                             "st.global.u32 [%rd1], %r2;"}) {
        const auto plan = on_sixteen_sms(scenario_of(ptx_body(block_number + race), {600}, {1024}, {"u32[1024]"}));
        EXPECT_TRUE(is_spoiled_by_threads(plan));
        expect_same_on_any_threads(plan);
    }
}

TEST(SmGroups, FaultsAndEndlessLoopsAreTheSameOnThreads) {
    for (const char* body : {"mov.u32 %r2, %ctaid.x; setp.gt.u32 %p1, %r2, 300; @%p1 trap;", "again: bra again;"}) {
        const auto plan = on_sixteen_sms(scenario_of(ptx_body(body), {600}, {256}, {"u32[256]"}));
        EXPECT_TRUE(ok(simulate(plan, {}, {.threads = 2})).fault);
        expect_same_on_any_threads(plan);
    }
}

}  // namespace
}  // namespace warpglass::test
