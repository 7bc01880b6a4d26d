#include <QScreen>
#include <QScrollArea>
#include <QScrollBar>
#include <QSlider>
#include <QTabBar>

#include "tests/app/gui/app_fixture.h"
#include "tests/app/gui/waiting.h"

namespace warpglass::test {
namespace {

TEST_F(App, ADragIsUndoneAsOneEditOnItsOwnTab) {
    const Scenario before = app_state.document.scenario();
    auto* slider = named<QSlider>("Registers per thread");
    slider->setSliderDown(true);
    for (const int registers : {40, 50, 60}) slider->setValue(registers);
    slider->setSliderDown(false);
    press(Qt::Key_3, Qt::ControlModifier);
    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(app_state.document.scenario(), before);
    EXPECT_FALSE(app_state.document.can_undo());
    EXPECT_FALSE(window.isWindowModified());
    press(Qt::Key_Y, Qt::ControlModifier);
    EXPECT_EQ(app_state.document.launch().regs, 60);
}

TEST_F(App, ThePinnedRunOutlastsOpeningCode) {
    const Scenario pinned = app_state.document.scenario();
    click("Compare");
    named<QSlider>("Registers per thread")->setValue(64);
    click("Code");
    ASSERT_NE(window.controller().comparison(), nullptr);
    EXPECT_EQ(app_state.runner.snapshot().compared_with->plan->scenario, pinned);
    click("Code");
    EXPECT_TRUE(window.controller().comparison()->pane().isVisible());
}

TEST_F(App, AFileThatTheSystemHandsOverIsOpened) {
    QFileOpenEvent event(put("a.warpglass", R"({"format":1,"launches":[{"bundled":"saxpy","regs":77}]})"));
    QCoreApplication::sendEvent(qApp, &event);
    EXPECT_EQ(app_state.document.launch().regs, 77);
}

TEST_F(App, TheRegistersSliderSaysWhenItSpills) {
    named<QSlider>("Registers per thread")->setValue(app_state.document.launch().own.regs - 2);
    settle();
    EXPECT_THAT(visible_labels(), testing::HasSubstr("each thread spills 8 B"));
}

TEST_F(App, ALongRunShowsItsProgressAndAnEstimateAndCanBeStopped) {
    Scenario scenario = bundled("fma_chain");
    scenario.launches[0].waves = 5000;
    scenario.max_cycles = 2'000'000'000;
    app_state.document.adopt(scenario);
    wait_while([&] { return !window.controller().work_label().contains("left. Stop"); });
    wait_while([&] { return !window.controller().pane().headline().caveat.contains("Estimate for the whole run"); });
    window.controller().stop_work();
    EXPECT_FALSE(window.controller().is_busy());
    EXPECT_FALSE(app_state.runner.latest().run->is_over);
}

TEST_F(App, AHeldZoomKeyRestylesTheWindowFewerTimesThanItRepeats) {
    int restyles = 0;
    QObject::connect(&app_state.look, &Look::changed, &window, [&] { ++restyles; });
    for (int repeat = 0; repeat < 10; ++repeat) QTest::keyClick(&window, Qt::Key_Plus, Qt::ControlModifier);
    wait_while([&] { return app_state.look.zoom() < 1.99; });
    EXPECT_LE(restyles, 3);
}

TEST_F(App, ThePlayBarIsOnAScreenThatIsSmallerThanTheUsualWindow) {
    const QRect screen = window.screen()->availableGeometry();
    window.resize(screen.size() + QSize(0, 20));
    window.fit_on_screen();
    settle();
    const QWidget* play = named<QAbstractButton>("Play or pause");
    EXPECT_TRUE(screen.contains(play->mapToGlobal(play->rect().bottomRight())));
}

TEST_F(App, InAShortWindowTheViewScrollsAndKeepsItsHeight) {
    click("Compare");
    window.resize(1280, 400);
    settle();
    EXPECT_GE(window.controller().pane().view().height(), 380);
    const auto scrolls = [&](const QScrollArea* area) {
        return area->isAncestorOf(&window.run_display()) && area->verticalScrollBar()->isVisible();
    };
    EXPECT_TRUE(std::ranges::any_of(window.findChildren<QScrollArea*>(), scrolls));
}

}  // namespace
}  // namespace warpglass::test
