#include <gtest/gtest.h>

#include "tests/support/support.h"

namespace warpglass::test {
namespace {

std::vector<int> picks(SchedulerKind kind, const std::vector<WarpMask>& eligible) {
    const auto scheduler = make_scheduler(kind, {.pool_size = 2});
    std::vector<int> picked;
    for (const WarpMask warps : eligible) picked.push_back(scheduler->pick({0, warps, warps}, {3, 2, 1, 0}));
    return picked;
}

TEST(WarpSchedulers, PickAsTheirRulesSay) {
    EXPECT_EQ(picks(SchedulerKind::Gto, {0b0111, 0b1111, 0b1011, 0b1111}), (std::vector{2, 2, 3, 3}));
    EXPECT_EQ(picks(SchedulerKind::Lrr, {0b1111, 0b1101, 0b1111, 0b1111}), (std::vector{0, 2, 3, 0}));
    EXPECT_EQ(picks(SchedulerKind::TwoLevel, {0b1111, 0b1111, 0b1111, 0b1101}), (std::vector{0, 1, 0, 2}));
}

}  // namespace
}  // namespace warpglass::test
