#include <gmock/gmock.h>

#include <QApplication>
#include <QComboBox>
#include <QLineEdit>
#include <QSlider>
#include <QTabBar>
#include <QTemporaryDir>
#include <QTest>

#include "app/common/bundled.h"
#include "app/gui/editor/editor_pane.h"
#include "app/gui/shell/export.h"
#include "app/gui/shell/import_dialog.h"
#include "app/gui/views/divergence/divergence_view.h"
#include "app/gui/views/equalizer/equalizer_view.h"
#include "app/gui/views/explore/explore_view.h"
#include "app/gui/views/occupancy/occupancy_view.h"
#include "app/gui/views/scheduling/scheduling_view.h"
#include "core/support/random.h"
#include "tests/support/support.h"

namespace warpglass::test {
namespace {

using testing::HasSubstr;

class App : public testing::Test {
protected:
    void SetUp() override {
        window.show();
        settle();
    }

    void settle() { wait_until_idle(window); }

    void click_tab(Tab tab) {
        auto* tabs = window.findChild<QTabBar*>("views");
        QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(static_cast<int>(tab)).center());
        settle();
    }

    template <class Widget>
    Widget* named(const QString& name) {
        for (Widget* widget : window.findChildren<Widget*>()) {
            if (widget->accessibleName() == name) return widget;
        }
        throw std::runtime_error("no control named " + name.toStdString());
    }

    template <class SomeView>
    SomeView& view() {
        return dynamic_cast<SomeView&>(window.director().pane().view());
    }

    std::string headline() {
        const Headline text = window.director().pane().headline();
        return (text.title + ". " + text.detail).toStdString();
    }

    /// Plays from the start, painting as it goes, for up to a minute of the animation.
    bool plays_until(const std::function<bool()>& is_seen) {
        window.playback().seek(0);
        for (int frame = 0; frame < 600 && !is_seen(); ++frame) window.playback().advance(0.1);
        window.repaint();
        return is_seen();
    }

    Look look;
    Window window{look};
};

TEST_F(App, ClickingTheTabsAloneShowsEveryAnimation) {
    ASSERT_TRUE(window.playback().is_playing());
    for (const std::size_t blocks : {0, 3, 8})
        EXPECT_TRUE(plays_until([&] { return view<OccupancyView>().fill().tenants(0).size() == blocks; }));
    click_tab(Tab::Scheduling);
    EXPECT_TRUE(
        plays_until([&] { return view<SchedulingView>().counts().eligible > view<SchedulingView>().counts().issued; }));
    EXPECT_THAT(headline(), HasSubstr("wait for memory"));
    click_tab(Tab::Divergence);
    EXPECT_TRUE(plays_until([&] { return view<DivergenceView>().story().step().lanes == 0x55555555; }));
    EXPECT_THAT(headline(), HasSubstr("16 of 32 lanes"));
    click_tab(Tab::Equalizer);
    const LoopPane& loop = view<EqualizerView>().loop();
    EXPECT_TRUE(plays_until([&] { return loop.epoch().clocks.memory > 1; }));
    EXPECT_TRUE(plays_until([&] { return loop.paused_blocks() > 0; }));
}

TEST_F(App, TheViewFollowsAHeldSliderAndPauseStaysPaused) {
    window.playback().set_playing(false);
    auto* registers = named<QSlider>("Registers per thread");
    registers->setSliderDown(true);
    registers->setValue(64);
    EXPECT_THAT(headline(), HasSubstr("50% occupancy: registers are the limit"));
    EXPECT_EQ(view<OccupancyView>().fill().tenants(0).size(), 4U);
    registers->setSliderDown(false);
    settle();
    EXPECT_FALSE(window.playback().is_playing());
    named<QSlider>("Threads per block")->setValue(1024);
    registers->setValue(65);
    EXPECT_THAT(headline(), HasSubstr("It works with 992 threads, or with 64 registers"));
}

TEST_F(App, SteppingBackUndoesAStep) {
    look.set_motion(false);
    window.playback().seek(0);
    window.playback().step(3);
    window.playback().step(-1);
    EXPECT_EQ(view<OccupancyView>().fill().tenants(0).size(), 2U);
}

TEST_F(App, AnySmIsReplayedAndAgreesWithTheTotals) {
    click_tab(Tab::Scheduling);
    window.runner().show_sm(2);
    settle();
    EXPECT_EQ(window.runner().sm_log()->totals(), window.runner().run()->sms[2].states);
}

TEST_F(App, EditingAConditionChangesTheLanes) {
    click_tab(Tab::Divergence);
    window.set_editing(true);
    auto* editor = dynamic_cast<EditorPane*>(
        named<QPlainTextEdit>("Source code")->parentWidget()->parentWidget()->parentWidget()->parentWidget());
    ASSERT_TRUE(editor->source().find("i % 2 == 0"));
    EXPECT_FALSE(editor->ptx().lit().empty());
    QTest::keyClicks(&editor->source(), "i < 5");
    settle();
    EXPECT_TRUE(plays_until([&] { return view<DivergenceView>().story().step().lanes == 0b11111; }));
    QTest::keyClicks(&editor->source(), " oops");
    settle();
    EXPECT_EQ(window.workbench().current().errors.at(0).place, (Place{"my_odd_even.cu", 5}));
    EXPECT_TRUE(view<DivergenceView>().is_ready());
}

TEST_F(App, AnOpenedFileOutlastsAChangeOfTab) {
    ASSERT_TRUE(window.open(QString::fromStdString(data_path("reference/fma_chain.cu"))));
    click_tab(Tab::Scheduling);
    EXPECT_EQ(window.document().launch().kernel, "fma_chain");
}

TEST_F(App, ImportedFiguresRunAStandInWithNoTime) {
    ImportDialog dialog(window.document(), &window);
    dialog.set_text("Compiling entry function 'blur' for 'sm_86'\nUsed 64 registers, 8192 bytes smem\n");
    dialog.accept();
    settle();
    EXPECT_THAT(headline(), HasSubstr("66.7% occupancy"));
    EXPECT_THAT(window.director().position_label().toStdString(), HasSubstr("no time"));
}

TEST_F(App, ASweepPointLoadsAndComparesWithAPinnedRun) {
    click_tab(Tab::Explore);
    EXPECT_THAT(headline(), HasSubstr("fastest"));
    const Scenario before = window.document().scenario();
    window.set_comparing(true);
    view<ExploreView>().load_point(1);
    settle();
    EXPECT_EQ(Comparison::differences(before, window.document().scenario()), QStringList{"Block: 256 → 64"});
}

TEST_F(App, SurvivesRandomUse) {
    Random random(1);
    const std::vector<std::string> kernels = bundled_names();
    for (int action = 0; action < 300; ++action) {
        const QList<QWidget*> widgets = window.findChildren<QWidget*>();
        QWidget* widget = widgets[random.between(0, count_of(widgets) - 1)];
        const bool is_painted = dynamic_cast<Canvas*>(widget) != nullptr || qobject_cast<QSlider*>(widget) != nullptr ||
                                widget->inherits("QCustomPlot");
        if (is_painted && widget->isVisible())
            QTest::mouseClick(widget, Qt::LeftButton, {},
                              {random.between(1, widget->width()), random.between(1, widget->height())});
        if (action % 7 == 0) window.show_tab(static_cast<Tab>(random.between(0, 4)));
        if (action % 13 == 12)
            window.document().adopt_launch(bundled(kernels[random.between(0, count_of(kernels) - 1)]).launches[0]);
        if (action % 41 == 40) window.set_comparing(random.between(0, 1) == 0);
        window.playback().seek(random.fraction() * window.playback().timeline().length());
        QTest::qWait(2);
        ASSERT_LE(window.playback().position(), window.playback().timeline().length());
    }
}

TEST(Export, WritesAPictureWithNoDisplay) {
    const QTemporaryDir folder;
    const QString path = folder.filePath("out.png");
    EXPECT_EQ(run_program("warpglass", {"--export", path.toStdString(), "--view", "divergence", "--theme", "dark",
                                        "--size", "1600x900"})
                  .status,
              0);
    const QImage image(path);
    EXPECT_EQ(image.size(), QSize(1600, 900));
    EXPECT_LT(qGray(image.pixel(1590, 500)), 60);
    EXPECT_EQ(run_program("warpglass", {"--export", path.toStdString(), "--view", "nothing"}).status, 2);
}

}  // namespace
}  // namespace warpglass::test

int main(int argc, char** argv) {
    testing::InitGoogleTest(&argc, argv);
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    return RUN_ALL_TESTS();
}
