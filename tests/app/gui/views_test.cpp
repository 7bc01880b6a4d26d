#include <gmock/gmock.h>

#include <QSlider>
#include <QTabBar>

#include "app/gui/editor/editor_pane.h"
#include "app/gui/shell/import_dialog.h"
#include "app/gui/views/divergence/divergence_view.h"
#include "app/gui/views/equalizer/equalizer_view.h"
#include "app/gui/views/explore/explore_view.h"
#include "app/gui/views/occupancy/occupancy_view.h"
#include "app/gui/views/scheduling/scheduling_view.h"
#include "app/gui/widgets/scenario_text.h"
#include "tests/app/gui/app_fixture.h"

namespace warpglass::test {
namespace {

using testing::HasSubstr;

class Views : public App {
protected:
    void click_tab(Tab tab) {
        auto* tabs = window.findChild<QTabBar*>("views");
        QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(static_cast<int>(tab)).center());
        settle();
    }

    template <class SomeView>
    SomeView& view() {
        return dynamic_cast<SomeView&>(window.controller().pane().view());
    }

    /// Plays from the start, painting as it goes, for up to a minute of the animation.
    bool plays_until(const std::function<bool()>& is_seen) {
        app_state.playback.seek(0);
        for (int frame = 0; frame < 600 && !is_seen(); ++frame) app_state.playback.advance(0.1);
        window.repaint();
        return is_seen();
    }
};

TEST_F(Views, ClickingTheTabsAloneShowsEveryAnimation) {
    ASSERT_TRUE(app_state.playback.is_playing());
    for (const std::size_t blocks : {0, 3, 8})
        EXPECT_TRUE(plays_until([&] { return view<OccupancyView>().fill().residents(0).size() == blocks; }));
    click_tab(Tab::Scheduling);
    EXPECT_TRUE(
        plays_until([&] { return view<SchedulingView>().counts().eligible > view<SchedulingView>().counts().issued; }));
    EXPECT_THAT(headline(), HasSubstr("wait for memory"));
    click_tab(Tab::Divergence);
    EXPECT_TRUE(plays_until([&] { return view<DivergenceView>().warp_trace().step().lanes == 0x55555555; }));
    EXPECT_THAT(headline(), HasSubstr("16 of 32 lanes"));
    click_tab(Tab::Equalizer);
    const LoopPane& loop = view<EqualizerView>().loop();
    EXPECT_TRUE(plays_until([&] { return loop.epoch().clocks.memory > 1; }));
    EXPECT_TRUE(plays_until([&] { return loop.paused_blocks() > 0; }));
}

TEST_F(Views, TheViewFollowsAHeldSliderAndPauseStaysPaused) {
    app_state.playback.set_playing(false);
    auto* registers = named<QSlider>("Registers per thread");
    registers->setSliderDown(true);
    registers->setValue(64);
    EXPECT_THAT(headline(), HasSubstr("50% occupancy: registers are the limit"));
    EXPECT_EQ(view<OccupancyView>().fill().residents(0).size(), 4U);
    registers->setSliderDown(false);
    settle();
    EXPECT_FALSE(app_state.playback.is_playing());
    named<QSlider>("Threads per block")->setValue(1024);
    registers->setValue(65);
    EXPECT_THAT(headline(), HasSubstr("It works with 992 threads, or with 64 registers"));
}

TEST_F(Views, SteppingBackUndoesAStep) {
    app_state.look.set_motion(false);
    app_state.playback.seek(0);
    app_state.playback.step(3);
    app_state.playback.step(-1);
    EXPECT_EQ(view<OccupancyView>().fill().residents(0).size(), 2U);
}

TEST_F(Views, TheNextBlockIsRefusedOnlyWhileTheSmIsFull) {
    app_state.playback.set_playing(false);
    for (const auto& [position, fullness] : {std::pair{7.5, 0}, {8.0, 1}, {8.4, 1}, {8.9, 0}, {10.0, 1}}) {
        app_state.playback.seek(position);
        const Fill& fill = view<OccupancyView>().fill();
        EXPECT_EQ(fill.fullness(fill.residents(0)), fullness) << position;
    }
}

TEST_F(Views, TimeStartsAtCycleZero) {
    app_state.playback.seek(0);
    EXPECT_THAT(view<OccupancyView>().position_label().toStdString(), HasSubstr("cycle 0 of"));
}

TEST_F(Views, EveryPaneCanBeDrawnHoweverSmall) {
    int panes = 0;
    for (const Tab tab : every<Tab>()) {
        click_tab(tab);
        for (QWidget* widget : window.controller().pane().view().findChildren<QWidget*>()) {
            auto* canvas = dynamic_cast<Canvas*>(widget);
            if (canvas == nullptr) continue;
            ++panes;
            canvas->setMinimumSize(0, 0);
            for (const QSize size : {QSize(1, 1), QSize(20, 400), QSize(150, 400), QSize(600, 20), QSize(90, 70)}) {
                canvas->resize(size);
                EXPECT_EQ(canvas->grab().size(), canvas->size());
            }
        }
    }
    EXPECT_GT(panes, 10);
}

TEST_F(Views, AnySmIsReplayedAndAgreesWithTheTotals) {
    click_tab(Tab::Scheduling);
    app_state.runner.show_sm(2);
    EXPECT_THAT(headline(), testing::Not(HasSubstr("0 active")));
    settle();
    EXPECT_THAT(headline(), HasSubstr("In this cycle"));
    EXPECT_EQ(app_state.runner.sm_log()->totals(), app_state.runner.run()->sms[2].states);
}

TEST_F(Views, EditingAConditionChangesTheLanes) {
    click_tab(Tab::Divergence);
    window.set_editing(true);
    auto* editor = dynamic_cast<EditorPane*>(
        named<QPlainTextEdit>("Source code")->parentWidget()->parentWidget()->parentWidget()->parentWidget());
    ASSERT_TRUE(editor->source().find("i % 2 == 0"));
    EXPECT_FALSE(editor->ptx().lit().empty());
    QTest::keyClicks(&editor->source(), "i < 5");
    settle();
    EXPECT_TRUE(plays_until([&] { return view<DivergenceView>().warp_trace().step().lanes == 0b11111; }));
    QTest::keyClicks(&editor->source(), " oops");
    settle();
    EXPECT_EQ(app_state.workbench.current().errors.at(0).place, (Place{"my_odd_even.cu", 5}));
    EXPECT_TRUE(view<DivergenceView>().is_ready());
}

TEST_F(Views, AnOpenedFileOutlastsAChangeOfTab) {
    ASSERT_TRUE(window.files().open(QString::fromStdString(data_path("reference/fma_chain.cu"))));
    click_tab(Tab::Scheduling);
    EXPECT_EQ(app_state.document.launch().kernel, "fma_chain");
}

TEST_F(Views, ImportedFiguresRunAStandInWithNoTime) {
    ImportDialog dialog(app_state.document, &window);
    dialog.set_text("Compiling entry function 'blur' for 'sm_86'\nUsed 64 registers, 8192 bytes smem\n");
    dialog.accept();
    settle();
    EXPECT_THAT(headline(), HasSubstr("66.7% occupancy"));
    EXPECT_THAT(window.controller().position_label().toStdString(), HasSubstr("no time"));
}

TEST_F(Views, ASweepPointLoadsAndComparesWithAPinnedRun) {
    click_tab(Tab::Explore);
    EXPECT_THAT(headline(), HasSubstr("fastest"));
    const Scenario before = app_state.document.scenario();
    window.set_comparing(true);
    view<ExploreView>().load_point(1);
    settle();
    EXPECT_EQ(ScenarioText::differences(before, app_state.document.scenario()), QStringList{"Block: 256 → 64"});
}

}  // namespace
}  // namespace warpglass::test
