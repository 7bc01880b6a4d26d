#include <gtest/gtest.h>

#include "tests/support/support.h"

namespace warpglass::test {
namespace {

TEST(Equalizer, TriesItsRulesInOrderAndMovesOnAMajority) {
    const std::vector<std::pair<WarpCounters, Diagnosis>> cases{{{48, 30, 9, 9}, Diagnosis::CacheSensitive},
                                                                {{48, 30, 9, 8}, Diagnosis::ComputeIntensive},
                                                                {{48, 38, 7, 3}, Diagnosis::MemoryIntensive},
                                                                {{48, 30, 8, 2}, Diagnosis::Unsaturated},
                                                                {{}, Diagnosis::OutOfWork},
                                                                {{48, 24, 8, 2}, Diagnosis::None}};
    for (const auto& [counters, expected] : cases) EXPECT_EQ(diagnose(counters, 8, {}), expected);
    using enum Vote;
    EXPECT_EQ(level_after(std::array{Up, Up, Hold, Down}, 0, 0.5), 0);
    EXPECT_EQ(level_after(std::array{Up, Nominal, Nominal, Hold}, -1, 0.5), 0);
    Patience patience;
    std::vector<int> changes;
    for (const int asked : {-1, -1, 0, -1, -1, -1, -1}) changes.push_back(patience.ask(asked, 3));
    EXPECT_EQ(changes, (std::vector{0, 0, 0, 0, 0, -1, 0}));
}

TEST(Equalizer, AShortQueueTellsOfAFullMemoryOnlyIfNearlyEveryWarpIsHeld) {
    const WarpCounters at_barriers{.active = 40, .waiting = 15, .ready_for_alu = 3, .ready_for_memory = 3};
    EXPECT_EQ(diagnose(at_barriers, 8, {}), Diagnosis::None);
    EXPECT_DOUBLE_EQ(rule_test(Diagnosis::MemoryIntensive, at_barriers, 8, {}).threshold, 6);
    const WarpCounters in_bursts{.active = 30, .waiting = 18, .ready_for_alu = 1, .ready_for_memory = 4};
    EXPECT_EQ(diagnose(in_bursts, 8, {}), Diagnosis::Unsaturated);
    const WarpCounters long_queue{.active = 40, .waiting = 20, .ready_for_alu = 1, .ready_for_memory = 7};
    EXPECT_EQ(diagnose(long_queue, 8, {}), Diagnosis::MemoryIntensive);
    const WarpCounters streaming{.active = 40, .waiting = 33, .ready_for_alu = 3, .ready_for_memory = 3};
    EXPECT_EQ(diagnose(streaming, 8, {}), Diagnosis::MemoryIntensive);
    EXPECT_EQ(rule_test(Diagnosis::MemoryIntensive, streaming, 8, {}).threshold, 2);
}

TEST(Equalizer, AClockRunsSlowOnlyIfItsPartsCouldKeepUp) {
    EXPECT_TRUE(can_run_slow(0.80, 0, {}));
    EXPECT_FALSE(can_run_slow(0.82, 0, {}));
    EXPECT_TRUE(can_run_slow(0.80 / 0.85, -1, {})) << "the same work, once the clock is slow";
    EXPECT_FALSE(can_run_slow(0.96, -1, {}));
    EXPECT_TRUE(can_run_slow(1, 1, {.clock_step = 0.5, .busy_limit = 3}));
}

}  // namespace
}  // namespace warpglass::test
