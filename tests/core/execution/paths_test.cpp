#include <gtest/gtest.h>

#include "tests/support/support.h"

namespace warpglass::test {
namespace {

TEST(Paths, ASpinLockDeadlocksOnTheStackAndEndsFromVolta) {
    for (const Build build : every<Build>()) {
        Scenario scenario = bundled("spin_lock");
        scenario.launches[0].build = build;
        scenario.launches[0].block = *(scenario.launches[0].threads = Dim3{96});
        EXPECT_EQ(values<int>(ok(simulate(scenario)), 1), (std::vector{32, 32, 32, 0}));
        scenario.reconvergence = Reconvergence::Stack;
        EXPECT_EQ(ok(simulate(scenario)).fault->kind, FaultKind::SpinDeadlock);
    }
}

TEST(Paths, FromVoltaLanesOnDifferentPathsCanShuffleWithEachOther) {
    Scenario scenario =
        scenario_of(ptx_body("and.b32 %r1, %r0, 1; setp.eq.u32 %p1, %r1, 0; add.u32 %r2, %r0, 10; @%p1 bra even;"
                             "shfl.sync.bfly.b32 %r3, %r2, 1, 31, -1; bra done; even: shfl.sync.bfly.b32 %r3, %r0, 1, "
                             "31, -1; done: st.global.u32 [%rd0], %r3;"),
                    {}, {4}, {"u32[4]"});
    scenario.gpu = "v100";
    EXPECT_EQ(values<int>(ok(simulate(scenario)), 0), (std::vector{11, 0, 13, 2}));
}

TEST(Paths, NestedBranchesHaveTheBlackboardMasks) {
    const auto run = ok(simulate(bundled("nested_branches"), {.warp = WarpId{}}));
    std::vector<LaneMask> masks;
    for (const WarpStep& step : run.warp_log->steps) {
        if (masks.empty() || masks.back() != step.lanes) masks.push_back(step.lanes);
    }
    EXPECT_EQ(masks, (std::vector<LaneMask>{0b1111, 0b0111, 0b0001, 0b0110, 0b0111, 0b1000, 0b1111}));
}

}  // namespace
}  // namespace warpglass::test
