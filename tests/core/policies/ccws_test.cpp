#include <gtest/gtest.h>

#include "tests/support/support.h"

namespace warpglass::test {
namespace {

TEST(Ccws, KeepsTheLocalityThatGtoLoses) {
    Scenario scenario = bundled("warp_reuse", "gtx480-sim");
    const auto greedy = ok(simulate(scenario));
    scenario.scheduler = SchedulerKind::Ccws;
    const auto conscious = ok(simulate(scenario));
    EXPECT_LT(summarize(conscious).l1_load_miss_rate, summarize(greedy).l1_load_miss_rate - 0.1);
    EXPECT_LT(conscious.cycles, greedy.cycles);
    EXPECT_GT(summarize(conscious).states[WarpState::HeldBack], 0);
    EXPECT_EQ(summarize(greedy).states[WarpState::HeldBack], 0);
}

}  // namespace
}  // namespace warpglass::test
