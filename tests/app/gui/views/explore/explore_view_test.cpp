#include "app/gui/views/explore/explore_view.h"

#include "app/gui/widgets/scenario_text.h"
#include "tests/app/gui/views/views_fixture.h"

namespace warpglass::test {
namespace {

using testing::HasSubstr;

using ExploreTab = Views;

TEST_F(ExploreTab, ASweepPointLoadsAndComparesWithAPinnedRun) {
    open(Tab::Explore);
    EXPECT_THAT(headline(), HasSubstr("fastest"));
    const Scenario before = app_state.document.scenario();
    window.set_comparing(true);
    view<ExploreView>().load_point(1);
    settle();
    EXPECT_EQ(ScenarioText::differences(before, app_state.document.scenario()), QStringList{"Block: 256 → 64"});
}

}  // namespace
}  // namespace warpglass::test
