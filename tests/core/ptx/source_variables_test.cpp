#include "core/ptx/source_variables.h"

#include <gmock/gmock.h>

#include "tests/support/support.h"

namespace warpglass::test {
namespace {

std::vector<std::string> variables_of_ptx(const std::string& body) {
    const Plan plan = ok(make_plan(scenario_of(ptx_body(body), {1}, {32}, {"u32[32]"})));
    std::vector<std::string> names;
    for (const ptx::SourceVariable& variable : plan.launches.front().kernel->variables) names.push_back(variable.name);
    return names;
}

TEST(SourceVariables, OneWithAMarkThatCannotBeFollowedIsLeftOut) {
    const auto mark = [](const std::string& name, const std::string& value) {
        return fmt::format(R"(.pragma "assigns", "{}", "1", "s32", "{}";)", name, value);
    };
    EXPECT_THAT(variables_of_ptx(mark("t", "%r0") + mark("zero", "0") + R"(.pragma "nounroll";)"),
                testing::ElementsAre("t", "zero"));
    EXPECT_THAT(variables_of_ptx(mark("t", "%r0") + mark("t", "%nothing")), testing::IsEmpty());
    EXPECT_THAT(variables_of_ptx(mark("t", "%r0") + "first:" + mark("t", "1") + "second: ret;"), testing::IsEmpty());
}

}  // namespace
}  // namespace warpglass::test
