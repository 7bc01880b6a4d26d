#include "core/timing/l2_cache.h"

#include <gmock/gmock.h>

namespace warpglass::test {
namespace {

TEST(L2Cache, WritesBackTheLeastRecentlyUsedLineOfAFullSet) {
    const Timing one_set{.l2_bytes = 2 * line_bytes, .l2_ways = 2, .l2_slices_per_channel = 1, .dram_channels = 1};
    L2Cache cache(one_set);
    cache.look_up(10).way.dirty = 0b0011;
    cache.look_up(20).way.dirty = 0b1000;
    EXPECT_EQ(cache.look_up(10).way.dirty, 0b0011);
    const L2Cache::Lookup third = cache.look_up(30);
    EXPECT_EQ(third.evicted.line, 20U);
    EXPECT_EQ(third.evicted.sectors, 0b1000);
    EXPECT_EQ(third.way.valid, 0);
}

}  // namespace
}  // namespace warpglass::test
