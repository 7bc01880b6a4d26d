#include <gtest/gtest.h>

#include <QCoreApplication>
#include <QThread>

#include "app/common/bundled_lessons.h"
#include "app/gui/model/runner.h"
#include "app/gui/model/tutor.h"
#include "core/simulation/sweep.h"
#include "tests/support/support.h"

namespace warpglass::test {
namespace {

// These paint nothing, so that ThreadSanitizer sees only the project's own threads.

void wait_while(const std::function<bool()>& is_busy) {
    for (; is_busy(); QThread::msleep(1)) QCoreApplication::processEvents();
}

Scenario endless() {
    return scenario_of(ptx_body("again: add.u32 %r1, %r1, 1; bra again;"), {64}, {256}, {"u32[256]"});
}

TEST(Background, OnlyTheLastOfManyScenariosIsDelivered) {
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
    EXPECT_EQ(runner.run()->plan->scenario, scenario);
    EXPECT_EQ(runner.run()->sms, ok(simulate(scenario)).sms);
}

TEST(Background, StopEndsAnEndlessRunAndKeepsWhatItHas) {
    Runner runner;
    runner.set_scenario(endless());
    wait_while([&] { return !runner.is_current(); });
    runner.stop();
    EXPECT_FALSE(runner.is_busy());
    EXPECT_FALSE(runner.run()->is_over);
    EXPECT_GT(runner.run()->cycles, 0);
}

TEST(Background, ATutorAndARunnerShareOneProgram) {
    Document document;
    Runner runner;
    ExtraRuns extra_runs;
    Tutor tutor(document, extra_runs);
    QObject::connect(&document, &Document::changed, [&] { runner.set_scenario(document.scenario()); });
    tutor.open_bundled("09-divergence");
    for (int step = 0; step < 5; ++step) tutor.go_to(step);
    tutor.show_solution();
    wait_while([&] { return runner.is_busy() || tutor.is_busy(); });
    EXPECT_TRUE(tutor.attempt().value().is_solved);
}

TEST(Background, ASweepGivesWhatSingleRunsGive) {
    const auto points = ok(sweep_points(bundled("saxpy"), 0, SweepOver::MaxBlocks));
    std::vector<Cycle> cycles(points.size());
    run_sweep(
        points, [&](int index, const SweepResult& result) { cycles[index] = result.cycles; }, [] { return false; });
    for (int i = 0; i < count_of(points); ++i) EXPECT_EQ(cycles[i], ok(simulate(points[i].scenario)).cycles);
}

}  // namespace

}  // namespace warpglass::test
