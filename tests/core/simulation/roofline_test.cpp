#include "core/simulation/roofline.h"

#include <gtest/gtest.h>

#include "tests/support/support.h"

namespace warpglass::test {
namespace {

TEST(Roofline, CountsOperationsAndBytesAgainstTheDataSheet) {
    Scenario scenario =
        scenario_of(ptx_body("ld.global.f32 %f1, [%rd0]; fma.rn.f32 %f1, %f1, %f1, %f1; add.f32 %f1, %f1, %f1;"
                             "st.global.f32 [%rd0], %f1;"),
                    {}, {64}, {"f32[64]"});
    scenario.gpu = "v100";
    const Roofline roofline = roofline_of(ok(simulate(scenario)));
    EXPECT_EQ(roofline.arithmetic, Arithmetic::Float);
    EXPECT_EQ(roofline.operations, 3 * 64);
    EXPECT_EQ(roofline.dram_bytes, 4 * 64);
    EXPECT_NEAR(roofline.peak_operations_per_second, 15.7e12, 0.1e12);
    EXPECT_EQ(roofline.peak_bytes_per_second, 900e9);
}

}  // namespace
}  // namespace warpglass::test
