#include "core/scenario/scenario_json.h"

#include <gmock/gmock.h>

#include "app/common/scenario_file.h"
#include "tests/support/support.h"

namespace warpglass::test {
namespace {

TEST(ScenarioJson, KeepsTheWhatIfs) {
    ScenarioFile file{bundled("saxpy")};
    file.scenario.launches.push_back(file.scenario.launches.front());
    file.scenario.warp_formation = WarpFormation::ByColumn;
    file.scenario.urgent_at = 500;
    file.scenario.preemption = Preemption::Save;
    const ScenarioFile read = ok(parse_scenario_file(scenario_file_text(file), "x.warpglass"));
    EXPECT_THAT(read.warnings, testing::IsEmpty());
    EXPECT_EQ(read.scenario.warp_formation, WarpFormation::ByColumn);
    EXPECT_EQ(read.scenario.urgent_at, 500);
    EXPECT_EQ(read.scenario.preemption, Preemption::Save);
}

}  // namespace
}  // namespace warpglass::test
