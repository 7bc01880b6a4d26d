#include "core/occupancy/staircase.h"

#include <gtest/gtest.h>

#include "tests/core/occupancy/architecture_named.h"

namespace warpglass::test {
namespace {

TEST(Staircase, IsExactAtBothEndsOfEveryTread) {
    for (const Gpu& gpu : gpu_catalog()) {
        for (const Demand& demand : {Demand{{192}, 40, 1000}, Demand{{96}, 24, 0, 0, 12, 16384}}) {
            for (const Axis axis : every<Axis>()) {
                for (const Tread& tread : staircase(gpu.arch, demand, axis)) {
                    for (const int value : {tread.first, tread.last})
                        ASSERT_EQ(blocks_per_sm(gpu.arch, moved(demand, axis, value)), tread.blocks) << gpu.id << value;
                }
            }
        }
    }
}

TEST(Staircase, GivesTheNearestChangeOnEitherSide) {
    const Headroom room = headroom(arch("sm_80"), {{256}, 34}, Axis::Registers);
    EXPECT_EQ(room.below->last, 32);
    EXPECT_EQ(room.above->first, 41);
}

}  // namespace
}  // namespace warpglass::test
