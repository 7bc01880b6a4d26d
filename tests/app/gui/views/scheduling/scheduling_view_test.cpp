#include "app/gui/views/scheduling/scheduling_view.h"

#include <QPushButton>

#include "tests/app/gui/views/views_fixture.h"

namespace warpglass::test {
namespace {

using testing::HasSubstr;
using testing::Not;

using SchedulingTab = Views;

TEST_F(SchedulingTab, ItsExampleShowsWarpsCompetingAndWaiting) {
    open(Tab::Scheduling, "timeline");
    const SchedulingView& shown = view<SchedulingView>();
    EXPECT_TRUE(plays_until([&] { return shown.counts().eligible > shown.counts().issued; }));
    EXPECT_THAT(headline(), HasSubstr("Over the run, "));
}

TEST_F(SchedulingTab, AnySmIsReplayedAndAgreesWithTheTotals) {
    open(Tab::Scheduling, "timeline");
    app_state.runner.show_sm(2);
    EXPECT_THAT(headline(), Not(HasSubstr("0 active")));
    settle();
    EXPECT_THAT(headline(), HasSubstr("In this cycle"));
    EXPECT_EQ(snapshot().sm_log->totals(), snapshot().run->sms[2].states);
}

TEST_F(SchedulingTab, TheTimelineOpensOnIssuesHoweverLongTheCodeTakesToArrive) {
    open(bundled("vector_add", "h100"), Tab::Scheduling, "timeline");
    seek(0);
    const auto first_issue = static_cast<double>(next_issue(*snapshot().sm_log, ~WarpMask{0}, 0));
    ASSERT_GT(first_issue, 120);
    const auto [first, last] = view<SchedulingView>().rows().window();
    EXPECT_LE(first, first_issue);
    EXPECT_LT(first_issue - first, (last - first) / 10);
    app_state.playback.set_playing(true);
    for (int frame = 0; frame < 60; ++frame) app_state.playback.advance(1.0 / 60);
    EXPECT_GE(app_state.playback.position(), first_issue);
}

TEST_F(SchedulingTab, MoreWarpsAreSuggestedForLatencyAndNeverForABankConflict) {
    const auto with_one_small_block = [](const char* kernel) {
        Scenario scenario = bundled(kernel);
        scenario.launches[0].block = {64};
        scenario.launches[0].threads = Dim3{1024};
        scenario.max_blocks = 1;
        return scenario;
    };
    open(with_one_small_block("saxpy"), Tab::Scheduling, "timeline");
    EXPECT_THAT(headline(), HasSubstr("More resident warps"));
    Scenario conflicts = with_one_small_block("bank_conflicts");
    conflicts.launches[0].knobs[0].value = 32;
    open(conflicts, Tab::Scheduling, "timeline");
    EXPECT_THAT(headline(), Not(HasSubstr("More resident warps")));
    EXPECT_THAT(headline(), HasSubstr("Bank conflicts"));
}

TEST_F(SchedulingTab, ShuffleDoesNotPromiseTheSameResults) {
    open(Tab::Scheduling);
    const std::string tip = named<QPushButton>("Shuffle")->toolTip().toStdString();
    EXPECT_THAT(tip, HasSubstr("a kernel with a race"));
    EXPECT_THAT(tip, HasSubstr("can give other results"));
    click("Shuffle");
    EXPECT_EQ(app_state.document.scenario().seed, 1U);
}

TEST_F(SchedulingTab, AnExportHasThePictureAndNoLinks) {
    open(Tab::Scheduling, "timeline");
    const std::string svg = exported_svg();
    EXPECT_THAT(svg, HasSubstr("block 0, warp 0"));
    for (const char* link : {"Shuffle", "Whole run", "SM ›"}) EXPECT_THAT(svg, Not(HasSubstr(link)));
}

}  // namespace
}  // namespace warpglass::test
