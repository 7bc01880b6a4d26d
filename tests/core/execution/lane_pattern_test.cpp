#include "core/execution/lane_pattern.h"

#include <gmock/gmock.h>

namespace warpglass::test {
namespace {

using Layout = LanePattern::Layout;

/// Words at `start` plus each lane's offset.
void follow(LanePattern& pattern, std::uint64_t start, int (*offset_of)(int lane), LaneMask lanes = all_lanes) {
    std::array<std::uint64_t, warp_size> addresses{};
    for (int lane = 0; lane < warp_size; ++lane) addresses[lane] = start + offset_of(lane);
    pattern.follow(addresses.data(), addresses[std::countr_zero(lanes)], lanes, 4);
}

int side_by_side(int lane) { return 4 * lane; }

TEST(LanePattern, KeepsItsNumberWhileOnlyThePlaceOrLanesThatAreOffChange) {
    LanePattern pattern;
    follow(pattern, 1000, side_by_side, 0xFF);
    const std::uint64_t number = pattern.number();
    follow(pattern, 5000, [](int lane) { return lane < 8 ? 4 * lane : 77; }, 0xFF);
    EXPECT_EQ(pattern.number(), number);
    follow(pattern, 5000, side_by_side, 0x7F);
    EXPECT_NE(pattern.number(), number);
}

TEST(LanePattern, KnowsTheRowsAndColumnsOfATile) {
    LanePattern pattern;
    follow(pattern, 0, [](int lane) { return lane / 16 * 4096 + lane % 16 * 4; });
    EXPECT_EQ(pattern.layout(), Layout::Dense);
    follow(pattern, 0, [](int lane) { return lane / 16 * 64; });
    EXPECT_EQ(pattern.layout(), Layout::Uniform);
    EXPECT_FALSE(pattern.is_gapless());
    follow(pattern, 0, side_by_side, all_lanes >> 1);
    EXPECT_EQ(pattern.layout(), Layout::Scattered);
    EXPECT_TRUE(pattern.is_gapless());
}

TEST(LanePattern, SpansLanesThatLieBelowTheFirst) {
    LanePattern pattern;
    follow(pattern, 1000, [](int lane) { return lane == 5 ? 40 : -2 * lane; });
    EXPECT_EQ(1000 + pattern.lowest(), 1000U - 62);
    EXPECT_EQ(pattern.highest(), 40U);
    EXPECT_FALSE(pattern.is_aligned());
}

}  // namespace
}  // namespace warpglass::test
