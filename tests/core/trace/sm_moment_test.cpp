#include "core/trace/sm_moment.h"

#include <gmock/gmock.h>

#include "tests/support/support.h"

namespace warpglass::test {
namespace {

class SmMoment : public testing::TestWithParam<const char*> {
protected:
    static Scenario small_saxpy() {
        Scenario scenario = bundled("saxpy", GetParam());
        scenario.launches[0].threads = Dim3{1024};
        return scenario;
    }

    const warpglass::Run run = ok(simulate(small_saxpy(), {.sm = 0}));
    const SmLog& log = *run.sm_log;
};

TEST_P(SmMoment, EachIssueIsItsWarpsNextInstructionAndItsSchedulersPick) {
    ASSERT_FALSE(log.issues.empty());
    const Architecture& arch = run.plan->gpu.arch;
    for (const Issue& issue : log.issues) {
        const WarpMask slots = slots_of_scheduler(arch, issue.slot % arch.schedulers);
        EXPECT_EQ(issuing_slot(log, slots, issue.cycle), issue.slot);
        EXPECT_EQ(next_issue(log, slots, Cycle{issue.cycle} - 1), issue.cycle);
        EXPECT_EQ(warp_moment(run, log, issue.slot, issue.cycle)->next_pc, issue.pc);
    }
}

TEST_P(SmMoment, AWarpThatWaitsForMemoryHasAnAccessOnItsWay) {
    int waits = 0;
    for (Cycle cycle = 0; cycle < log.to; cycle += 7) {
        const std::optional<WarpMoment> warp = warp_moment(run, log, 0, cycle);
        if (!warp || warp->state != WarpState::Memory) continue;
        ++waits;
        const auto is_own_access = [](const Issue& issue) { return issue.slot == 0 && issue.unit == Unit::LoadStore; };
        EXPECT_TRUE(std::ranges::any_of(issues_in_flight(log, cycle), is_own_access)) << cycle;
    }
    EXPECT_GT(waits, 2);
    EXPECT_TRUE(issues_in_flight(log, run.cycles + 100).empty());
}

INSTANTIATE_TEST_SUITE_P(OnGpus, SmMoment, testing::Values("textbook", "a100"));

}  // namespace
}  // namespace warpglass::test
