#include "core/execution/warp_formation.h"

#include <gmock/gmock.h>

#include <set>

#include "tests/support/support.h"

namespace warpglass::test {
namespace {

TEST(WarpFormation, GivesEveryThreadOneLane) {
    for (const WarpFormation formation : every<WarpFormation>()) {
        for (const Dim3 block : {Dim3{1}, Dim3{33}, Dim3{128}, Dim3{16, 4}, Dim3{5, 3, 7}}) {
            std::set<int> threads;
            for (int lane = 0; lane < block.count(); ++lane) threads.insert(thread_in_lane(formation, block, lane));
            EXPECT_EQ(std::ssize(threads), block.count());
            EXPECT_EQ(*threads.begin(), 0);
            EXPECT_EQ(*threads.rbegin(), block.count() - 1);
        }
    }
    EXPECT_EQ(thread_in_lane(WarpFormation::EvenFirst, {5}, 2), 4);
    EXPECT_EQ(thread_in_lane(WarpFormation::EvenFirst, {5}, 3), 1);
    EXPECT_EQ(thread_in_lane(WarpFormation::ByColumn, {16, 4}, 5), 17);
}

TEST(WarpFormation, EvenThreadsFirstTradesDivergenceForSectors) {
    Scenario scenario = bundled("odd_even");
    const warpglass::Run in_order = ok(simulate(scenario));
    scenario.warp_formation = WarpFormation::EvenFirst;
    const warpglass::Run regrouped = ok(simulate(scenario));
    EXPECT_EQ(values<int>(regrouped, 0), values<int>(in_order, 0));
    EXPECT_GT(summarize(in_order).split_branches, 0);
    EXPECT_EQ(summarize(regrouped).split_branches, 0);
    EXPECT_EQ(link_use(regrouped)[Link::SmToL1].read_bytes, 2 * link_use(in_order)[Link::SmToL1].read_bytes);
}

TEST(WarpFormation, AFaultNamesTheThreadAndNotTheLane) {
    Scenario scenario = scenario_of(ptx_body("setp.eq.u32 %p1, %r0, 7; @%p1 trap;"), {1}, {64}, {"u32[64]"});
    scenario.warp_formation = WarpFormation::EvenFirst;
    const Fault fault = ok(simulate(scenario)).fault.value();
    EXPECT_EQ(fault.thread.x, 7);
    EXPECT_EQ(fault.thread_id, 35);
}

}  // namespace
}  // namespace warpglass::test
