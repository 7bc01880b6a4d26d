#include <gtest/gtest.h>

#include "core/support/random.h"
#include "core/timing/l1_cache.h"
#include "tests/support/support.h"

namespace warpglass::test {
namespace {

TEST(L1Cache, EvictsTheLeastRecentlyUsedWayThatNoMissHolds) {
    L1Cache cache(2 * line_bytes, 2);
    const L1Cache::Set set = cache.set_of(0);
    for (const std::uint64_t line : {1, 2}) {
        L1Cache::Way& way = *set.victim();
        set.fill(way, line);
        set.touch(way);
    }
    EXPECT_EQ(set.victim()->line, 1U);
    set.find(1)->mshr = 0;
    EXPECT_EQ(set.victim()->line, 2U);
    set.find(2)->mshr = 1;
    EXPECT_EQ(set.victim(), nullptr);
}

TEST(L1Cache, HoldsTheLinesThatAListInOrderOfUseDoes) {
    Random random(1);
    for (const int ways : {1, 3, 16, 256}) {
        L1Cache cache(ways * line_bytes, ways);
        const L1Cache::Set set = cache.set_of(0);
        std::vector<std::uint64_t> oldest_first;
        for (int step = 0; step < 20'000; ++step) {
            const std::uint64_t line = random.between(0, 2 * ways);
            L1Cache::Way* way = set.find(line);
            ASSERT_EQ(way != nullptr, std::erase(oldest_first, line) == 1) << ways;
            if (step % 7 == 0) {
                set.evict(line);
                continue;
            }
            if (way == nullptr) {
                way = set.victim();
                set.fill(*way, line);
            }
            set.touch(*way);
            oldest_first.push_back(line);
            if (count_of(oldest_first) > ways) oldest_first.erase(oldest_first.begin());
        }
    }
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
