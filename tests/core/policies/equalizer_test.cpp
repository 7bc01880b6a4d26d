#include <gtest/gtest.h>

#include "tests/support/support.h"

namespace warpglass::test {
namespace {

TEST(Equalizer, TriesItsRulesInOrderAndMovesOnAMajority) {
    const std::vector<std::pair<WarpCounters, Diagnosis>> cases{{{48, 30, 9, 9}, Diagnosis::CacheSensitive},
                                                                {{48, 30, 9, 8}, Diagnosis::ComputeIntensive},
                                                                {{48, 30, 8, 3}, Diagnosis::MemoryIntensive},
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

}  // namespace
}  // namespace warpglass::test
