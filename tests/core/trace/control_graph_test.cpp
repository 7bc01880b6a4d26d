#include "core/trace/control_graph.h"

#include <gmock/gmock.h>

#include "tests/support/support.h"

namespace warpglass::test {
namespace {

warpglass::Run run_of(const std::string& body) {
    return ok(simulate(scenario_of(ptx_body(body), {1}, {32}, {"u32[32]"}), {.warp = WarpId{}}));
}

std::vector<BasicBlock> graph_of(const warpglass::Run& run) {
    return control_graph(*run.plan->launches[0].kernel, *run.warp_log);
}

const std::string if_else =
    "setp.lt.u32 %p1, %r0, 8; @%p1 bra LOW; add.u32 %r1, %r0, 1; bra JOIN;"
    "LOW: add.u32 %r1, %r0, 2; JOIN: st.global.u32 [%rd0], %r1;";

TEST(ControlGraph, AnIfAndElseMakeADiamond) {
    const std::vector<BasicBlock> blocks = graph_of(run_of(if_else));
    ASSERT_EQ(blocks.size(), 4U);
    EXPECT_THAT(blocks[0].successors, testing::UnorderedElementsAre(1, 2));
    EXPECT_EQ(blocks[1].successors, std::vector{3});
    EXPECT_EQ(blocks[2].successors, std::vector{3});
    EXPECT_EQ(blocks[1].depth, blocks[2].depth);
    EXPECT_EQ(blocks[3].depth, 2);
}

TEST(ControlGraph, ALoopsEdgeLeadsBack) {
    const std::vector<BasicBlock> blocks =
        graph_of(run_of("mov.u32 %r1, 0; AGAIN: add.u32 %r1, %r1, 1; setp.lt.u32 %p1, %r1, %r0; @%p1 bra AGAIN;"
                        "st.global.u32 [%rd0], %r1;"));
    ASSERT_EQ(blocks.size(), 3U);
    EXPECT_THAT(blocks[1].successors, testing::UnorderedElementsAre(1, 2));
    EXPECT_EQ(blocks[2].depth, 2);
}

TEST(ControlGraph, LanesPartAtTheBranchAndWaitAtTheJoin) {
    const warpglass::Run run = run_of(if_else);
    const std::vector<BasicBlock> blocks = graph_of(run);
    std::vector<std::pair<LaneState, int>> waiting;
    for (const WarpStep& step : run.warp_log->steps) {
        const std::vector<LaneGroup> groups = lane_groups(step);
        EXPECT_EQ(groups[0].lanes, step.lanes);
        if (groups.size() == 1) continue;
        EXPECT_EQ(groups[1].lanes, ~step.lanes);
        waiting.emplace_back(groups[1].state, block_holding(blocks, groups[1].pc));
    }
    EXPECT_EQ(waiting.at(0), std::pair(LaneState::Ready, 2));
    EXPECT_EQ(waiting.back(), std::pair(LaneState::AtJoin, 3));
}

}  // namespace
}  // namespace warpglass::test
