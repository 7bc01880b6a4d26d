#include "core/support/bits.h"

#include <gmock/gmock.h>

namespace warpglass::test {
namespace {

TEST(Bits, VisitsTheSetBitsAndMasksReachTheirFullWidth) {
    std::vector<int> found;
    for (const int bit : Bits(WarpMask{0b1001} | warp_bit(63))) found.push_back(bit);
    EXPECT_THAT(found, testing::ElementsAre(0, 3, 63));
    EXPECT_EQ(first_lanes(32), all_lanes);
    EXPECT_EQ(first_warps(64), ~WarpMask{0});
    EXPECT_EQ(share(1, 0), 0);
}

}  // namespace
}  // namespace warpglass::test
