#include "core/timing/wake_wheel.h"

#include <gmock/gmock.h>

namespace warpglass::test {
namespace {

TEST(WakeWheel, GivesEachSlotInItsCycle) {
    WakeWheel wheel;
    EXPECT_EQ(wheel.next(100), never);
    wheel.set(3, 130);
    wheel.set(5, 163);
    EXPECT_EQ(wheel.all(), warp_bit(3) | warp_bit(5));
    EXPECT_EQ(wheel.next(100), 130);
    EXPECT_EQ(wheel.take(130), warp_bit(3));
    EXPECT_EQ(wheel.next(130), 163);
    EXPECT_EQ(wheel.take(163), warp_bit(5));
    EXPECT_EQ(wheel.next(163), never);
}

}  // namespace
}  // namespace warpglass::test
