#include <gtest/gtest.h>

#include "tests/support/support.h"

namespace warpglass::test {
namespace {

TEST(Sm, ChargesAWaitToTheInstructionWaitedForAndLogsItsJourney) {
    const auto program =
        ptx_body("ld.global.u32 %r1, [%rd0]; add.u32 %r2, %r1, 1; ld.global.u32 %r3, [%rd0]; add.u32 %r4, %r3, 1;");
    const auto run = ok(simulate(scenario_of(program, {}, {32}, {"u32[32]"}), {.sm = 0}));
    const Timing& timing = run.plan->gpu.timing;
    constexpr int miss = 3;
    constexpr int hit = 5;
    EXPECT_EQ(run.launches[0].instructions[miss].warp_cycles[WarpState::Memory], timing.dram_latency - 1);
    EXPECT_EQ(run.launches[0].instructions[miss + 1].warp_cycles[WarpState::Memory], 0);

    const std::vector<Issue>& issues = run.sm_log->issues;
    EXPECT_EQ(issues[miss].unit, Unit::LoadStore);
    EXPECT_EQ(issues[miss].level, Level::Dram);
    EXPECT_EQ(issues[miss].left_queue, issues[miss].cycle + 1);
    EXPECT_EQ(issues[miss].done, issues[miss + 1].cycle);
    EXPECT_EQ(issues[hit].level, Level::L1);
    EXPECT_EQ(issues[hit].done - issues[hit].cycle, static_cast<unsigned>(timing.l1_latency));
}

TEST(Sm, TheConstantCacheServesOneAddressAtATime) {
    const auto cycles_with = [](const std::string& index) {
        const auto program = ptx_program(
            ".const .b32 table[32]; .visible .entry k() { .reg .b32 %r<4>; .reg .b64 %rd<3>; mov.u32 %r0, " + index +
            "; mov.u64 %rd0, table; mad.wide.u32 %rd1, %r0, 4, %rd0; ld.const.u32 %r1, [%rd1]; ret; }");
        Scenario scenario = scenario_of(program, {}, {1024}, {});
        scenario.gpu = "a100";
        return ok(simulate(scenario)).cycles;
    };
    EXPECT_GT(cycles_with("%laneid"), cycles_with("%ctaid.x") + 31 * 24);
}

}  // namespace
}  // namespace warpglass::test
