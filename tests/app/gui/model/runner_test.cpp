#include <gtest/gtest.h>

#include "app/gui/model/runner.h"
#include "tests/app/gui/waiting.h"
#include "tests/support/support.h"

namespace warpglass::test {
namespace {

Scenario endless() {
    return scenario_of(ptx_body("again: add.u32 %r1, %r1, 1; bra again;"), {64}, {256}, {"u32[256]"});
}

TEST(Runner, OnlyTheLastOfManyScenariosIsDelivered) {
    Runner runner;
    Scenario scenario = bundled("row_walk");
    for (int regs = 20; regs < 60; ++regs) {
        scenario.launches[0].regs = regs;
        runner.set_scenario(scenario);
        runner.show_sm(regs % 4);
        runner.need_sm_log_at(regs);
        runner.follow({0, regs % 3, 0});
        QThread::msleep(regs % 4);
        QCoreApplication::processEvents();
    }
    wait_while([&] { return runner.is_busy(); });
    EXPECT_EQ(runner.snapshot().run->plan->scenario, scenario);
    EXPECT_EQ(runner.snapshot().run->sms, ok(simulate(scenario)).sms);
}

TEST(Runner, StopEndsAnEndlessRunAndKeepsWhatItHas) {
    Runner runner;
    runner.set_scenario(endless());
    wait_while([&] { return !runner.is_current(); });
    runner.stop();
    EXPECT_FALSE(runner.is_busy());
    EXPECT_FALSE(runner.snapshot().run->is_over);
    EXPECT_GT(runner.snapshot().run->cycles, 0);
}

TEST(Runner, AWarpFollowedDuringANewRunIsOfTheNewPlan) {
    Runner runner;
    runner.set_scenario(bundled("row_walk"));
    wait_while([&] { return runner.is_busy(); });
    const Scenario next = bundled("saxpy");
    const WarpId warp{0, 2, 1};
    runner.set_scenario(next);
    runner.follow(warp);
    EXPECT_EQ(runner.snapshot().plan, runner.snapshot().run->plan);
    wait_while([&] { return runner.is_busy(); });

    const Snapshot& snapshot = runner.snapshot();
    const auto expected = ok(simulate(next, {.warp = warp})).warp_log;
    EXPECT_EQ(snapshot.scenario(), next);
    EXPECT_EQ(snapshot.warp, warp);
    ASSERT_EQ(snapshot.warp_log->steps.size(), expected->steps.size());
    EXPECT_EQ(snapshot.warp_log->steps.back().cycle, expected->steps.back().cycle);
}

TEST(Runner, TheWarpOnShowCanBeFollowedFromALaterCycle) {
    Runner runner;
    runner.set_scenario(bundled("row_walk"));
    wait_while([&] { return runner.is_busy(); });
    const std::shared_ptr<const WarpLog> whole = runner.snapshot().warp_log;

    runner.follow(runner.snapshot().warp, whole->steps.back().cycle / 2);
    wait_while([&] { return runner.is_busy(); });
    EXPECT_EQ(runner.snapshot().warp_log->id, whole->id);
    EXPECT_GT(runner.snapshot().warp_log->skipped, 0);
}

TEST(Runner, ALaunchThatCannotRunLeavesTheLastRunOnShow) {
    Runner runner;
    const Scenario good = bundled("saxpy");
    runner.set_scenario(good);
    wait_while([&] { return runner.is_busy(); });
    Scenario bad = good;
    bad.launches[0].block = {2048};
    runner.set_scenario(bad);
    EXPECT_TRUE(runner.latest().problem);
    EXPECT_EQ(runner.latest().run, nullptr);
    EXPECT_EQ(runner.snapshot().scenario(), good);
    EXPECT_FALSE(runner.snapshot().problem);
}

}  // namespace
}  // namespace warpglass::test
