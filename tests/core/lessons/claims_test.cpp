#include <gmock/gmock.h>

#include <numeric>

#include "core/simulation/analysis.h"
#include "core/simulation/tuning_advice.h"
#include "tests/core/lessons/lesson_support.h"

// What the lessons' texts say of their runs, beyond the answers to their questions.
namespace warpglass::test {
namespace {

using enum Measure;

double figure(int lesson, int step, Measure measure) {
    return figures_of_step(lesson_number(lesson), step - 1, {measure})[measure].value();
}

warpglass::Run run_of(int lesson, int step) { return ok(simulate(step_of_lesson(lesson, step).scenario)); }

WarpState commonest_state(const warpglass::Run& run) {
    const StateCycles states = summarize(run).states;
    return std::ranges::max(every<WarpState>(), {}, [&](WarpState state) { return states[state]; });
}

double speedup_over_no_policy(int lesson, int step) {
    Scenario plain = step_of_lesson(lesson, step).scenario;
    plain.policy = Policy::None;
    return ok(simulate(plain)).time_us / run_of(lesson, step).time_us;
}

/// Of the first three quarters of the run, since SMs run out of work near its end.
std::vector<Epoch> early_epochs(int lesson, int step) {
    std::vector<Epoch> epochs = run_of(lesson, step).epochs;
    epochs.resize(epochs.size() * 3 / 4);
    EXPECT_GE(epochs.size(), 2U);
    return epochs;
}

void expect_class(int step, Diagnosis diagnosis) {
    for (const Epoch& epoch : early_epochs(16, step))
        EXPECT_EQ(diagnosis_names[epoch.diagnosis], diagnosis_names[diagnosis]) << step << " at " << epoch.start;
}

TEST(Claims, TheShuffledRunHasAnotherOrderAndTheSameResult) {
    const warpglass::Run shuffled = run_of(3, 4);
    const warpglass::Run plain = run_of(3, 1);
    EXPECT_NE(shuffled.blocks, plain.blocks);
    EXPECT_EQ(values<float>(shuffled, 0), values<float>(plain, 0));
}

TEST(Claims, TheStallThatAStepNamesIsTheLargestShare) {
    EXPECT_EQ(commonest_state(run_of(7, 4)), WarpState::Barrier) << figure(7, 4, BarrierShare);
    EXPECT_GT(figure(7, 5, ThrottledShare), 20);
    EXPECT_EQ(figure(7, 5, CacheLines), 32);
}

TEST(Claims, HidingLatencyKeepsOneBuildAndReachesItsOccupancy) {
    for (const LessonStep& step : lesson_number(8).steps) EXPECT_EQ(step.scenario.launches[0].build, Build::Optimized);
    EXPECT_EQ(figure(8, 1, WarpsPerSm), 1);
    EXPECT_EQ(figure(8, 2, WarpsPerSm), 4);
    EXPECT_THAT(figure(8, 4, AchievedOccupancy), testing::DoubleNear(50, 5));
    EXPECT_GT(figure(8, 5, AchievedOccupancy), 90);
}

TEST(Claims, RoundRobinKeepsWarpsTogether) { EXPECT_LT(figure(13, 1, WarpSpread), 30); }

TEST(Claims, CrowdedRowsThrash) {
    EXPECT_GT(figure(13, 3, L1MissRate), 50);
    EXPECT_GT(figure(15, 1, L1MissRate), 2 * figure(15, 2, L1MissRate));
}

TEST(Claims, CcwsHoldsWarpsBack) {
    const Summary summary = summarize(run_of(13, 4));
    EXPECT_GT(share(summary.states[WarpState::HeldBack], summary.resident_warp_cycles), 0.1);
}

TEST(Claims, DynctaGrowsBecauseMemoryKeepsUp) {
    // In the first epoch the SMs idle while they wait for the kernel's code.
    const std::vector<Epoch> epochs = early_epochs(15, 4);
    EXPECT_EQ(std::ranges::count(epochs, DynctaRule::LightMemory, &Epoch::rule), count_of(epochs) - 1);
}

TEST(Claims, DynctaGrowsBecauseTheSmIdles) {
    const std::vector<Epoch> epochs = early_epochs(15, 5);
    EXPECT_GT(std::ranges::count(epochs, DynctaRule::Idle, &Epoch::rule), count_of(epochs) / 2);
    EXPECT_GT(epochs.back().blocks, epochs.front().blocks);
}

TEST(Claims, EachKernelHasItsClassFromTheFirstEpoch) {
    expect_class(2, Diagnosis::ComputeIntensive);
    expect_class(3, Diagnosis::ComputeIntensive);
    expect_class(4, Diagnosis::MemoryIntensive);
    expect_class(5, Diagnosis::MemoryIntensive);
    EXPECT_EQ(run_of(16, 6).epochs.front().diagnosis, Diagnosis::CacheSensitive);
    EXPECT_EQ(run_of(16, 8).epochs.front().diagnosis, Diagnosis::Unsaturated);
}

TEST(Claims, ALateStartAndTheOtherReadingAreSlowerThanNoPolicy) {
    EXPECT_LT(speedup_over_no_policy(16, 8), 0.95);
    EXPECT_LT(speedup_over_no_policy(16, 11), 0.95);
}

TEST(Claims, TheKernelWithTwoPhasesChangesClass) {
    const std::vector<Epoch> epochs = early_epochs(16, 10);
    EXPECT_EQ(epochs.front().diagnosis, Diagnosis::ComputeIntensive);
    EXPECT_NE(epochs.back().diagnosis, Diagnosis::ComputeIntensive);
}

TEST(Claims, FewerComputingSmsTurnTheVote) {
    Scenario scenario = step_of_lesson(16, 9).scenario;
    scenario.launches[0].knobs[0].value = 4;
    const Clocks voted = ok(simulate(scenario)).epochs.front().next_clocks;
    EXPECT_EQ(voted.core, 1);
    EXPECT_GT(voted.memory, 1);
}

TEST(Claims, InOrderEveryWarpSplitsAndTouchesOneLine) {
    EXPECT_EQ(figure(18, 1, SplitWarps), 64);
    EXPECT_EQ(figure(18, 1, CacheLines), 1);
    EXPECT_EQ(values<int>(run_of(18, 1), 0), values<int>(run_of(18, 2), 0));
}

TEST(Claims, PaddingRemovesTheConflictsAndPays) {
    EXPECT_EQ(figure(19, 2, CacheLines), 1);
    EXPECT_EQ(figure(19, 3, BankPasses), 1);
    EXPECT_GT(figure(19, 3, Speedup), 1.1);
}

TEST(Claims, OneRaceLosesUpdatesAndAnotherIsRightByLuck) {
    const std::vector<int> bins = values<int>(run_of(20, 1), 0);
    EXPECT_LT(std::accumulate(bins.begin(), bins.end(), 0), 512);
    EXPECT_EQ(figure(20, 2, Findings), 0);
    const std::vector<int> reversed = values<int>(run_of(20, 3), 0);
    for (int index = 0; index < count_of(reversed); ++index)
        EXPECT_EQ(reversed[index], index / 32 * 32 + 31 - index % 32);
}

TEST(Claims, TheFirstAdviceIsTheAnswer) {
    const auto first_advice = [](int step) {
        const warpglass::Run run = run_of(21, step);
        return advise(run, 0, ok(analyze(*run.plan)).line_costs[0]).advice.at(0).kind;
    };
    EXPECT_EQ(first_advice(1), AdviceKind::Uncoalesced);
    EXPECT_EQ(first_advice(3), AdviceKind::BankConflict);
    EXPECT_EQ(figure(21, 2, SectorRatio), 1);
    EXPECT_GT(figure(21, 2, Speedup), 2);
}

}  // namespace
}  // namespace warpglass::test
