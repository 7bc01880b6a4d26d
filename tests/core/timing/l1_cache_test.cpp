#include <gtest/gtest.h>

#include "core/timing/l1_cache.h"
#include "tests/support/support.h"

namespace warpglass::test {
namespace {

TEST(L1Cache, EvictsTheLeastRecentlyUsedWayThatNoMissHolds) {
    L1Cache one_set(2 * line_bytes, 2);
    for (const std::uint64_t line : {1, 2}) {
        L1Cache::Way& way = *one_set.victim_for(line);
        one_set.fill(way, line);
        one_set.touch(way);
    }
    EXPECT_EQ(one_set.line_in(*one_set.victim_for(3)), 1U);
    one_set.find(1)->mshr = 0;
    EXPECT_EQ(one_set.line_in(*one_set.victim_for(3)), 2U);
    one_set.find(2)->mshr = 1;
    EXPECT_EQ(one_set.victim_for(3), nullptr);
}

TEST(L1Cache, IsWhatTheSmallestCarveoutThatHoldsTheBlocksLeaves) {
    Scenario scenario = bundled("warp_reuse", "rtx3080");
    scenario.overrides = {{"sms", "4"}};
    EXPECT_EQ(ok(make_plan(scenario)).l1_bytes(), 131072 - 8192);
    const double with_most_l1 = summarize(ok(simulate(scenario))).l1_load_miss_rate;
    scenario.carveout = 102400;
    EXPECT_GT(summarize(ok(simulate(scenario))).l1_load_miss_rate, with_most_l1 + 0.2);
}

}  // namespace
}  // namespace warpglass::test
