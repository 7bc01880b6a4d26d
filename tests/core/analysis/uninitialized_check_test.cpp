#include <gtest/gtest.h>

#include "core/analysis/checkers.h"
#include "core/driver/capture.h"
#include "core/driver/untimed.h"
#include "core/driver/workload.h"
#include "tests/core/analysis/findings_of.h"

namespace warpglass::test {
namespace {

TEST(UninitializedCheck, SharedMemoryStartsUnwrittenInEveryBlock) {
    const auto program = ptx_body(
        ".shared .b32 s; mov.u32 %r1, %ctaid.x; setp.eq.u32 %p1, %r1, 0; @%p1 st.shared.u32 [s], 0;\n"
        "atom.shared.add.u32 %r2, [s], 1;");
    EXPECT_TRUE(findings_of(scenario_of(program, {1}, {1}, {"u32[1]"})).empty());
    EXPECT_EQ(findings_of(scenario_of(program, {2}, {1}, {"u32[1]"})), std::vector<std::string>{"uninitialized@3"});
}

TEST(UninitializedCheck, FollowsTheHostsCopies) {
    const Checkers checkers;
    Workload workload(checkers.listeners());
    const std::uint64_t first = workload.device.allocate(400).address;
    const std::uint64_t second = workload.device.allocate(400).address;
    workload.device.fill(first, 0, 300);
    workload.device.copy(second, first, 400);

    const auto read_with = [&](int threads) {
        const Scenario scenario = scenario_of(ptx_body("ld.global.u32 %r1, [%rd0];"), {}, {threads}, {});
        const Plan call = ok(plan_call(scenario, {reinterpret_cast<const std::uint8_t*>(&second), sizeof second}));
        run_grid(workload.add_launch(call, 0));
        return checkers.findings();
    };
    EXPECT_TRUE(read_with(75).empty());
    const Finding finding = read_with(76).at(0);
    EXPECT_EQ(
        std::tuple(finding.at.launch, finding.at.thread_id, finding.location->offset, finding.location->parameter),
        std::tuple(1, 75, 300, 0));
}

}  // namespace
}  // namespace warpglass::test
