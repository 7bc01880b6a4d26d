#include "core/simulation/scale_model.h"

#include <gmock/gmock.h>

#include <algorithm>

namespace warpglass::test {
namespace {

TEST(ScaleModel, SamplesRunsOfNeighboursFromAllOverTheGrid) {
    const std::vector<int> ids = sample_blocks({10'000}, 40, 8);
    ASSERT_EQ(ids.size(), 40U);
    EXPECT_EQ(std::ranges::adjacent_find(ids, std::greater_equal<>()), ids.end());
    EXPECT_EQ(ids[7], ids[0] + 7);
    EXPECT_LT(ids.front(), 2000);
    EXPECT_GE(ids.back(), 8000);
    EXPECT_LT(ids.back(), 10'000);
}

}  // namespace
}  // namespace warpglass::test
