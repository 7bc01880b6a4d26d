#include "core/occupancy/advice.h"

#include <gtest/gtest.h>

#include "tests/core/occupancy/architecture_named.h"

namespace warpglass::test {
namespace {

TEST(Advice, AGridMayBeLongOnlyInX) {
    EXPECT_FALSE(grid_refusal(arch("a100"), {70000, 65535}));
    EXPECT_EQ(grid_refusal(arch("a100"), {1, 70000}).value().amount, 70000);
    EXPECT_TRUE(grid_refusal(arch("a100"), {1, 1, 65536}));
    EXPECT_TRUE(grid_refusal(arch("sm_20"), {70000}));
}

TEST(Advice, GivesSharedMemoryBudgetsAndWaves) {
    EXPECT_EQ(most_dynamic_smem(arch("sm_86"), {{256}, 32, 1024}, 2), 102400 / 2 - 2048);
    EXPECT_EQ(most_dynamic_smem(arch("sm_86"), {{256}}, 7), std::nullopt);
    EXPECT_EQ(waves(80, 8, 4).tail_blocks, 16);
    EXPECT_EQ(suggest(ok(find_gpu("rtx3080")), {}).ties, (std::vector{96, 128, 192, 256, 384, 512, 768}));
}

}  // namespace
}  // namespace warpglass::test
