#include "core/scenario/plan.h"

#include <gmock/gmock.h>

#include "tests/support/support.h"

namespace warpglass::test {
namespace {

TEST(Plan, KeepsTheProblemSizeAsTheBlockChanges) {
    Scenario scenario = bundled("vector_add");
    scenario.launches.front().threads = Dim3{1000};
    for (const auto& [block, grid] : {std::pair(256, 4), std::pair(96, 11), std::pair(1000, 1)}) {
        scenario.launches.front().block = {block};
        EXPECT_EQ(ok(make_plan(scenario)).launches.front().grid, Dim3{grid});
    }
}

TEST(Plan, ALaunchThatCannotRunHasAnObstacleAndAnUnknownGpuNoPlan) {
    Scenario scenario = bundled("vector_add");
    scenario.launches.front().block = {2048};
    EXPECT_TRUE(ok(make_plan(scenario)).obstacle);
    scenario.gpu = "abacus";
    EXPECT_FALSE(make_plan(scenario));
}

}  // namespace
}  // namespace warpglass::test
