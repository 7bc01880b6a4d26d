#include "core/simulation/sweep.h"

#include <gmock/gmock.h>

#include <stdexcept>

#include "app/common/messages.h"
#include "app/common/values.h"
#include "tests/support/support.h"

namespace warpglass::test {
namespace {

using Results = std::vector<std::optional<SweepResult>>;
using testing::HasSubstr;

SweepResult taking(double time_us) { return {.time_us = time_us}; }

TEST(Sweep, NamesNoWinnerThatTheModelCannotTell) {
    const Ranking close = rank({taking(100.06), taking(100), std::nullopt, taking(150)});
    EXPECT_EQ(close.fastest, 1);
    EXPECT_EQ(close.ties, std::vector{0});
    EXPECT_FALSE(close.has_winner());
    EXPECT_TRUE(rank({taking(150), taking(100)}).has_winner());
    EXPECT_FALSE(rank({taking(100), SweepResult{.fault = Fault{}}}).has_winner());
}

TEST(Sweep, LargePointsRunFewerAtOnce) {
    Scenario scenario = bundled("saxpy");
    scenario.launches.front().threads = Dim3{100'000'000};
    const auto points = ok(sweep_points(scenario, 0, SweepOver::MaxBlocks));
    EXPECT_EQ(points_at_once(points, 2LL << 30), 2);
    EXPECT_EQ(points_at_once(points, 1 << 20), 1);
}

TEST(Sweep, AnExceptionOnAWorkerIsThatPointsProblem) {
    const std::vector<SweepPoint> points{sweep_point(bundled("saxpy"), 0)};
    // The second question comes from inside the simulation.
    int questions = 0;
    const auto fail_inside = [&] {
        ++questions;
        if (questions == 2) throw std::logic_error("a bug");
        return false;
    };
    Results results(1);
    run_sweep(points, [&](int index, const SweepResult& result) { results[index] = result; }, fail_inside);
    EXPECT_THAT(Messages::why_untimed(results[0].value()).toStdString(), HasSubstr("a bug"));
}

TEST(Sweep, RunningOutOfMemoryIsNotCalledARefusal) {
    const SweepResult result{.problem = problem(ProblemKind::OutOfMemory)};
    EXPECT_FALSE(result.cannot_launch());
    EXPECT_THAT(sweep_csv({sweep_point(bundled("saxpy"), 0)}, {result}), HasSubstr("ran out of memory"));
}

}  // namespace
}  // namespace warpglass::test
