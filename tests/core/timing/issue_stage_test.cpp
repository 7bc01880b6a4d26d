#include "core/timing/issue_stage.h"

#include <gmock/gmock.h>

#include <set>

#include "tests/support/support.h"

namespace warpglass::test {
namespace {

TEST(IssueStage, EachSchedulerIssuesOnceACycleFromItsOwnSlots) {
    const warpglass::Run run = ok(simulate(bundled("fma_chain"), {.sm = 0}));
    const int schedulers = run.plan->gpu.arch.schedulers;
    std::set<std::pair<std::uint32_t, int>> turns;
    for (const Issue& issue : run.sm_log->issues)
        ASSERT_TRUE(turns.emplace(issue.cycle, issue.slot % schedulers).second);
    EXPECT_GT(share(turns.size(), run.cycles * schedulers), 0.9);
}

}  // namespace
}  // namespace warpglass::test
