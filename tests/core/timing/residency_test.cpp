#include "core/timing/residency.h"

#include <gmock/gmock.h>

#include "tests/support/support.h"

namespace warpglass::test {
namespace {

TEST(Residency, PausesItsNewestBlocksAndResumesThemOldestFirst) {
    const Plan plan = ok(make_plan(bundled("vector_add")));
    warpglass::Run run;
    LaunchRecord record;
    const Workload workload(plan);
    TimedLaunch launch(plan, 0, record, {workload.grid(0)});
    Residency residency({.plan = plan, .run = run, .activity = run.activity}, 0);
    EXPECT_EQ(residency.room_for(launch), 8);
    for (int block = 0; block < 3; ++block) residency.admit(launch, block, 0);
    EXPECT_EQ(residency.room_for(launch), 5);

    residency.set_target(1, 10);
    EXPECT_EQ(residency.room_for(launch), 0);
    EXPECT_EQ(residency.paused_slots(), 0xFFFF00U);
    EXPECT_FALSE(residency.release_warps(0x0F, 20));
    EXPECT_TRUE(residency.release_warps(0xF0, 30));
    EXPECT_EQ(residency.paused_slots(), 0xFF0000U);
    EXPECT_EQ(run.blocks[0].end, 30);
}

}  // namespace
}  // namespace warpglass::test
