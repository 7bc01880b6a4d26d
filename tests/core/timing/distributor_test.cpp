#include <gtest/gtest.h>

#include "tests/support/support.h"

namespace warpglass::test {
namespace {

TEST(Streams, OneHardwareQueueMakesAFalseDependency) {
    Scenario scenario = bundled("fma_chain");
    scenario.launches[0].threads = Dim3{256};
    scenario.launches.resize(3, scenario.launches[0]);
    scenario.launches[2].stream = 1;
    const auto hyper_q = ok(simulate(scenario));
    EXPECT_GE(hyper_q.launches[1].start, hyper_q.launches[0].end);
    EXPECT_LT(hyper_q.launches[2].start, 5);
    scenario.hardware_queues = 1;
    const auto fermi = ok(simulate(scenario));
    EXPECT_GE(fermi.launches[2].start, fermi.launches[0].end);
    EXPECT_LT(fermi.launches[2].start, fermi.launches[1].end);
}

TEST(Distributor, ACardStartsBlocksAtALimitedRateAndTakesTimeToReplaceOne) {
    Scenario scenario = scenario_of(ptx_body(""), {64}, {32}, {"u32[1]"});
    scenario.gpu = "a100";
    scenario.overrides = {{"sms", "1"}};
    const auto tiny_blocks = ok(simulate(scenario));
    const Timing& timing = tiny_blocks.plan->gpu.timing;
    EXPECT_EQ(tiny_blocks.blocks[63].start - tiny_blocks.blocks[62].start, timing.block_interval);
    scenario.max_blocks = 1;
    const auto one_at_a_time = ok(simulate(scenario));
    EXPECT_EQ(one_at_a_time.blocks[63].start - one_at_a_time.blocks[62].end, timing.block_turnaround);
}

}  // namespace
}  // namespace warpglass::test
