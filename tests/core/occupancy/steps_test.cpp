#include "core/occupancy/steps.h"

#include <gtest/gtest.h>

#include "tests/core/occupancy/architecture_named.h"

namespace warpglass::test {
namespace {

TEST(Steps, SayWhenPlainDivisionDiffers) {
    const auto steps = worked_steps(arch("sm_80"), {{256}, 34});
    const auto remark = std::ranges::find(steps, StepKind::PlainDivision, &Step::kind);
    ASSERT_NE(remark, steps.end());
    EXPECT_EQ(remark->figures, (std::vector<std::int64_t>{65536, 8704, 7, 6}));
    EXPECT_EQ(std::ranges::count(worked_steps(arch("textbook"), {{256}, 34}), StepKind::PlainDivision, &Step::kind), 0);
}

}  // namespace
}  // namespace warpglass::test
