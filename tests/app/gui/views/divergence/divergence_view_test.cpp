#include "app/gui/views/divergence/divergence_view.h"

#include "app/gui/editor/editor_pane.h"
#include "app/gui/widgets/source_view.h"
#include "tests/app/gui/views/views_fixture.h"

namespace warpglass::test {
namespace {

using testing::HasSubstr;

constexpr LaneMask even_lanes = 0x55555555;

class DivergenceTab : public Views {
protected:
    const WarpTrace& trace() { return view<DivergenceView>().warp_trace(); }
    bool plays_until_lanes(LaneMask lanes) {
        return plays_until([&] { return trace().step().lanes == lanes; });
    }
    SourceView& source() { return dynamic_cast<SourceView&>(*named<QTableView>("Source")); }
};

TEST_F(DivergenceTab, TheSourceTheStackAndTheGraphFollowTheSplit) {
    open(Tab::Divergence);
    ASSERT_TRUE(plays_until_lanes(even_lanes));
    EXPECT_THAT(headline(), HasSubstr("16 of 32 lanes"));
    EXPECT_EQ(source().lit_line(), 6);
    EXPECT_THAT(text_of(*named<QTableView>("Paths")), testing::StartsWith("line 6|line 10|0 2 4 "));
    const std::string svg = exported_svg();
    EXPECT_THAT(svg, HasSubstr("x = x * 3 + 1;"));
    EXPECT_THAT(svg, HasSubstr(">4–5<"));
}

TEST_F(DivergenceTab, ValuesShowsTheSourcesVariablesAsEachPathAssignsThem) {
    open(Tab::Divergence, "values");
    const auto values = [&] { return text_of(*named<QTableView>("Variables")); };
    ASSERT_TRUE(plays_until_lanes(~even_lanes));
    seek(trace().step_index());
    EXPECT_THAT(values(), testing::StartsWith("0|0|1|\n1|1|1|\n2|2|7|\n3|3|3|")) << "only even lanes have run";
    seek(count_of(trace().log().steps));
    EXPECT_THAT(values(), HasSubstr("3|3|13|"));
    EXPECT_THAT(view<DivergenceView>().lanes().lane_tip(trace().step_index(), 3).toStdString(),
                HasSubstr("i = 3, x = 13"));
}

TEST_F(DivergenceTab, ValuesFollowsAKernelThatChangedWhileAnotherTabWasUp) {
    open(Tab::Divergence, "values");
    app_state.document.set_tab(Tab::Occupancy);
    app_state.document.adopt_launch(bundled("tiled_matmul").launches[0]);
    window.resize(window.width() + 100, window.height());
    window.wait_until_idle();
    app_state.document.set_tab(Tab::Divergence);
    window.wait_until_idle();
    EXPECT_EQ(trace().settings().kernel, app_state.document.launch().kernel);
    EXPECT_GT(named<QTableView>("Variables")->model()->rowCount(), 0);
}

TEST_F(DivergenceTab, EnterOnALineGoesToWhereTheWarpRunsIt) {
    open(Tab::Divergence);
    source().setCurrentIndex(source().model()->index(7, 2));
    QTest::keyClick(&source(), Qt::Key_Return);
    EXPECT_EQ(trace().step().lanes, ~even_lanes);
    click("PTX");
    EXPECT_EQ(source().lit_line(), trace().kernel().code[trace().step().pc].ptx_line);
}

TEST_F(DivergenceTab, ALanesTipGivesItsValuesAndSaysWhenTheyAreMadeUp) {
    Scenario scenario = bundled("odd_even");
    scenario.launches[0].made_up.arguments = true;
    open(scenario, Tab::Divergence);
    ASSERT_TRUE(plays_until_lanes(even_lanes));
    const LanesPane& lanes = view<DivergenceView>().lanes();
    EXPECT_THAT(lanes.lane_tip(trace().step_index(), 6).toStdString(), HasSubstr(" = 6\n"));
    EXPECT_THAT(lanes.lane_tip(trace().step_index(), 6).toStdString(), HasSubstr("made up"));
    EXPECT_THAT(lanes.lane_tip(trace().step_index(), 7).toStdString(), HasSubstr("Switched off"));
}

TEST_F(DivergenceTab, ASmallBlockIsToldThatEfficiencyCountsAllLanes) {
    open(bundled("nested_branches"), Tab::Divergence);
    EXPECT_THAT(headline(), HasSubstr("of 4 lanes"));
    EXPECT_THAT(headline(), HasSubstr("Efficiency counts all 32 lanes"));
}

TEST_F(DivergenceTab, EditingAConditionChangesTheLanes) {
    open(Tab::Divergence);
    window.set_editing(true);
    QWidget* holder = named<QPlainTextEdit>("Source code");
    while (dynamic_cast<EditorPane*>(holder) == nullptr) holder = holder->parentWidget();
    auto& editor = dynamic_cast<EditorPane&>(*holder);
    ASSERT_TRUE(editor.source().find("i % 2 == 0"));
    EXPECT_FALSE(editor.ptx().lit().empty());
    QTest::keyClicks(&editor.source(), "i < 5");
    settle();
    EXPECT_TRUE(plays_until_lanes(0b11111));
    QTest::keyClicks(&editor.source(), " oops");
    settle();
    EXPECT_EQ(app_state.workbench.current().errors.at(0).place, (Place{"my_odd_even.cu", 5}));
    EXPECT_TRUE(view<DivergenceView>().is_ready());
}

}  // namespace
}  // namespace warpglass::test
