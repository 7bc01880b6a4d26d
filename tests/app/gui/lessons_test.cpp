#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QSlider>
#include <QTemporaryDir>
#include <QTextBrowser>

#include "app/common/bundled_lessons.h"
#include "app/common/qt_text.h"
#include "app/gui/widgets/glossary.h"
#include "app/gui/widgets/markdown.h"
#include "tests/app/gui/app_fixture.h"

namespace warpglass::test {
namespace {

using testing::HasSubstr;
using testing::Not;

TEST_F(App, APredictionHidesTheRunUntilItIsMade) {
    click("Start here");
    click("Next");
    EXPECT_TRUE(window.run_display().is_covered());
    EXPECT_FALSE(window.controller().pane().isVisible());
    QTest::keyClicks(named<QLineEdit>("Your prediction"), "5");
    click("Check");
    EXPECT_THAT(visible_labels(), HasSubstr("Not quite. Answer: 4"));
    EXPECT_TRUE(window.controller().pane().isVisible());
    EXPECT_TRUE(app_state.playback.is_playing());
}

TEST_F(App, AChallengeIsSolvedWithTheSlidersAndProgressIsKept) {
    named<QSlider>("Registers per thread")->setValue(99);
    click("Start here");
    app_state.tutor.go_to(5);
    settle();
    EXPECT_THAT(visible_labels(), HasSubstr("Not there yet"));
    named<QSlider>("Shared memory, KiB")->setValue(0);
    settle();
    EXPECT_THAT(visible_labels(), HasSubstr("Solved"));
    app_state.tutor.go_to(2);
    click("Close the lessons");
    EXPECT_EQ(app_state.document.launch().regs, 99);
    click("Start here");
    EXPECT_EQ(app_state.tutor.index(), 2);
    EXPECT_TRUE(app_state.tutor.is_done(5));
    EXPECT_FALSE(app_state.tutor.is_done(1));
}

TEST_F(App, ALecturerWritesReordersSavesAndPlaysALesson) {
    press(Qt::Key_L, Qt::ControlModifier);
    named<QSlider>("Registers per thread")->setValue(64);
    click("Add the current state as a step");
    QTest::keyClicks(named<QPlainTextEdit>("The step's text"), "Now <b>64</b> registers");
    QTest::keyClick(named<QComboBox>("Question"), Qt::Key_Down);
    QTest::keyClick(named<QComboBox>("Question"), Qt::Key_Down);
    click("Move the step up");
    const QTemporaryDir folder;
    ASSERT_TRUE(window.files().save_to(folder.filePath("mine.warpglass")));
    click("Remove the step");
    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_FALSE(app_state.has_unsaved_work());

    ASSERT_TRUE(window.files().open(folder.filePath("mine.warpglass")));
    ASSERT_EQ(app_state.tutor.lesson().steps.size(), 2U);
    EXPECT_THAT(visible_labels(), HasSubstr("&lt;b&gt;64"));
    QTest::keyClicks(named<QLineEdit>("Your prediction"), "50 %");
    click("Check");
    EXPECT_THAT(visible_labels(), HasSubstr("Right: 50"));
}

TEST_F(App, AClickerRevealsThenStepsInPresentMode) {
    app_state.tutor.open_bundled("04-three-limits");
    press(Qt::Key_F5);
    EXPECT_TRUE(window.isFullScreen());
    EXPECT_THROW(named<QComboBox>("GPU"), std::runtime_error);
    EXPECT_TRUE(named<QSlider>("Threads per block")->isEnabled());
    press(Qt::Key_PageDown);
    EXPECT_EQ(std::pair(app_state.tutor.index(), window.run_display().is_covered()), std::pair(0, false));
    press(Qt::Key_PageDown);
    EXPECT_EQ(std::pair(app_state.tutor.index(), window.run_display().is_covered()), std::pair(1, true));
    press(Qt::Key_PageUp);
    EXPECT_EQ(app_state.tutor.index(), 0);
    press(Qt::Key_Escape);
    EXPECT_EQ(app_state.look.zoom(), 1);
}

TEST_F(App, AStepBringsItsPageWarpAndCursor) {
    const Viewpoint wanted{Tab::Divergence, "ptx", 1, {0, 3, 2}, 9, true};
    window.controller().go_to(wanted);
    settle();
    EXPECT_EQ(window.controller().viewpoint(), wanted);
    window.controller().go_to({Tab::Divergence, "unknown", 999, {9, 99999, 63}, 1e9, true});
    settle();
    EXPECT_EQ(app_state.runner.warp(), wanted.warp);
}

TEST_F(App, TheGlossaryIsSearchedAsOneTypes) {
    press(Qt::Key_F1);
    QTest::keyClicks(named<QLineEdit>("Search the glossary"), "coales");
    const std::string listed = named<QTextBrowser>("Glossary")->toPlainText().toStdString();
    EXPECT_THAT(listed, testing::StartsWith("Coalescing"));
    EXPECT_THAT(listed, Not(HasSubstr("Epoch")));
}

TEST(LessonText, EveryLinkLeadsToTheGlossary) {
    for (const std::string& name : bundled_lesson_names()) {
        for (const LessonStep& step : bundled_lesson(name).steps) {
            const QString html = rich_text(qt(step.text + step.question.prompt + step.question.explanation));
            EXPECT_THAT(html.toStdString(), Not(HasSubstr("]("))) << step.title;
        }
    }
}

TEST(LessonText, OnlySimpleMarkdownIsMarkup) {
    const std::string html =
        rich_text("**a** `b` [c](warp) <img src='/x.png'> ![d](/x.png) [e](https://example.org)").toStdString();
    EXPECT_THAT(html, HasSubstr("<b>a</b> <code>b</code> <a href='warp'>c</a> &lt;img"));
    EXPECT_THAT(html, HasSubstr("![d](/x.png) [e](https://example.org)"));
}

}  // namespace

}  // namespace warpglass::test
