#include "core/scenario/buffers.h"

#include <gtest/gtest.h>

#include "tests/support/support.h"

namespace warpglass::test {
namespace {

std::optional<ProblemKind> obstacle_of(const std::map<std::string, SharedBuffer>& buffers,
                                       const std::string& argument) {
    Scenario scenario = scenario_of(ptx_body(""), {}, {1}, {argument});
    scenario.buffers = buffers;
    const Plan plan = ok(make_plan(scenario));
    if (!plan.obstacle) return std::nullopt;
    return plan.obstacle->kind;
}

TEST(Buffers, BadOnesAreRefusedByName) {
    EXPECT_EQ(obstacle_of({{"a", {"f32[4]"}}}, " @a + 4"), std::nullopt);
    EXPECT_EQ(obstacle_of({{"a", {"f32[4]"}}}, "@b"), ProblemKind::UnknownBuffer);
    EXPECT_EQ(obstacle_of({{"a", {"f32[4]"}}}, "@a+5"), ProblemKind::BadBuffer);
    EXPECT_EQ(obstacle_of({{"a", {"floats"}}}, "@a"), ProblemKind::BadBuffer);
    EXPECT_EQ(obstacle_of({{"a", {"ptr[1]:7"}}}, "@a"), ProblemKind::BadBuffer);
    EXPECT_EQ(obstacle_of({{"a", {"u8[2]", 4096, std::make_shared<Bytes>(3)}}}, "@a"), ProblemKind::BadBuffer);
    EXPECT_EQ(obstacle_of({{"a", {"u8[512]", 4096}}, {"b", {"u8[4]", 4352}}}, "@a"), ProblemKind::BadBuffer);
}

TEST(Buffers, PointersMayLeadToAnyBufferAndToTheirOwn) {
    const BufferPlanner planner({{"a", {"ptr[3]:@z+1,@a,null"}}, {"z", {"f32[4]"}}}, {});
    const std::vector<PlannedBuffer>& shared = planner.shared();
    EXPECT_EQ(shared[0].spec.pattern, (std::vector<std::uint64_t>{shared[1].address + 4, shared[0].address, 0}));
}

}  // namespace
}  // namespace warpglass::test
