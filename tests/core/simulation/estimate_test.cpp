#include "core/simulation/estimate.h"

#include <gtest/gtest.h>

#include "core/simulation/launch_survey.h"
#include "core/simulation/scale_model.h"
#include "tests/support/support.h"

namespace warpglass::test {
namespace {

const std::string own_word = "mov.u32 %r1, %ctaid.x; mad.lo.u32 %r1, %r1, 256, %r0; mad.wide.u32 %rd2, %r1, 4, %rd1;";
const std::string stream = own_word + "ld.global.u32 %r2, [%rd2]; add.u32 %r2, %r2, 1; st.global.u32 [%rd2], %r2;";

Plan plan_of(const std::string& body, int blocks, const std::string& buffer = "u32[threads]") {
    Scenario scenario = scenario_of(ptx_body(body), {blocks}, {256}, {buffer});
    scenario.gpu = "t4";
    return ok(make_plan(scenario));
}

TEST(Estimate, ASmallLaunchIsRunInFull) {
    const Plan plan = plan_of(stream, 100);
    EXPECT_EQ(ok(estimate(plan)).time_us, ok(simulate(plan.scenario)).time_us);
}

TEST(Estimate, ALargeOneComesCloseFromAFewOfItsBlocks) {
    const Plan plan = plan_of(stream, 16'000);
    const Estimate guess = ok(estimate(plan, {.budget = 120'000}));
    const auto full = ok(simulate(plan.scenario));
    EXPECT_LT(guess.timed_blocks, 2'000);
    EXPECT_NEAR(guess.time_us, full.time_us, 0.1 * full.time_us);
    EXPECT_NEAR(guess.warp_instructions, static_cast<double>(full.activity.instructions), 1);
    EXPECT_TRUE(guess.doubts.empty());
}

TEST(Estimate, SampledBlocksSeeTheirOwnIndexAndData) {
    const std::string checks = own_word + "ld.global.u32 %r2, [%rd2]; setp.ne.u32 %p1, %r1, %r2; @%p1 trap;";
    EXPECT_FALSE(ok(estimate(plan_of(checks, 60'000, "u32[threads]:iota"), {.budget = 20'000})).fault);
    EXPECT_EQ(ok(estimate(plan_of(checks, 60'000), {.budget = 20'000})).fault.value().kind, FaultKind::Trap);
}

TEST(Estimate, SaysWhenItCannotBeTrusted) {
    Scenario scenario = plan_of(stream, 16'000).scenario;
    scenario.policy = Policy::Dyncta;
    EXPECT_EQ(ok(estimate(ok(make_plan(scenario)), {.budget = 20'000})).doubts, std::vector{Doubt::Policy});
}

TEST(LaunchSurvey, TellsAStreamFromACommonTable) {
    EXPECT_EQ(survey_sharing(plan_of(stream, 1000), 16, {}).distinct_share, 1);
    const Sharing table = survey_sharing(plan_of("red.global.add.u32 [%rd0], 1;", 1000), 16, {});
    EXPECT_DOUBLE_EQ(table.distinct_share, 16.0 / 160);
    EXPECT_TRUE(table.has_common_atomics);
}

TEST(LaunchSurvey, KeepsSharedReadsApartFromPrivateWrites) {
    const std::string halo = own_word + "ld.global.u32 %r2, [%rd2]; ld.global.u32 %r2, [%rd2+1024];";
    const Sharing sharing = survey_sharing(plan_of(halo + "st.global.u32 [%rd2], %r2;", 160, "u32[41216]"), 16, {});
    EXPECT_DOUBLE_EQ(sharing.distinct_read_share, (161.0 / 160) / (17.0 / 16));
    EXPECT_EQ(sharing.distinct_written_share, 1);
}

/// Each block reads the next 32 KiB of the table, and the T4's L2 has 4 MiB.
Plan walk_through_table(int table_mib) {
    const std::string offset = fmt::format("rem.u32 %r1, %r1, {};", table_mib << 13);
    const std::string read = "mad.wide.u32 %rd2, %r1, 128, %rd1; ld.global.u32 %r2, [%rd2];";
    return plan_of(own_word + offset + read, 4000, fmt::format("u32[{}]", table_mib << 18));
}

TEST(Estimate, DoubtsATableThatNearlyFitsTheL2) {
    const auto doubts_with = [](int mib) { return ok(estimate(walk_through_table(mib), {.budget = 2'000})).doubts; };
    EXPECT_EQ(doubts_with(5), std::vector{Doubt::NearlyFitsL2});
    EXPECT_TRUE(doubts_with(1).empty());
    EXPECT_TRUE(doubts_with(20).empty());
}

TEST(Estimate, KeepsTheWholeChipForSuchATableWhereItCanAffordTo) {
    const Plan plan = walk_through_table(5);
    const Estimate guess = ok(estimate(plan, {.budget = 20'000}));
    EXPECT_EQ(guess.model_sms, plan.gpu.timing.sms);
    EXPECT_LT(guess.timed_blocks, guess.blocks);
    EXPECT_TRUE(guess.doubts.empty());
    EXPECT_NEAR(guess.time_us / ok(simulate(plan.scenario)).time_us, 1, 0.1);
}

TEST(Estimate, RunsLongEnoughForWritesToLeaveALargeL2) {
    Scenario scenario = plan_of(stream, 100'000).scenario;
    scenario.gpu = "rtx4060";
    const Estimate guess = ok(estimate(ok(make_plan(scenario)), {.budget = 200'000}));
    EXPECT_NEAR(guess.time_us / ok(simulate(scenario)).time_us, 1, 0.15);
}

TEST(ScaleModel, FindsInItsL2WhatTheMissingBlocksWouldHaveFetched) {
    Scenario scenario = plan_of(stream, 4000).scenario;
    auto plan = std::make_shared<Plan>(ok(make_plan(scenario)));
    plan->gpu = scale_model_of(plan->gpu, 4, 0.1, {.distinct_read_share = 0.25});
    const Activity activity = ok(simulate(plan)).activity;
    EXPECT_NEAR(share(activity.l2_load_misses, activity.l2_load_sectors), 0.25, 0.01);
}

TEST(ScaleModel, ChargesInFullForTheSectorsThatItStillFetches) {
    const Gpu chip = plan_of(stream, 100).gpu;
    const Gpu model = scale_model_of(chip, 4, 0.1, {.distinct_share = 0.25, .distinct_read_share = 0.25});
    EXPECT_EQ(model.power.dram_sector_pj, chip.power.dram_sector_pj);
}

TEST(ScaleModel, SamplesRunsOfNeighboursFromTheMiddleOfEachStretch) {
    EXPECT_EQ(sample_blocks({100}, 5, 2), (std::vector{19, 20, 59, 60, 89}));
    EXPECT_EQ(sample_blocks({2, 2}, 4, 3), (std::vector{0, 1, 2, 3}));
}

}  // namespace
}  // namespace warpglass::test
