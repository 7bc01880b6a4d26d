#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QSlider>
#include <QTableView>
#include <QTemporaryDir>
#include <QTextBrowser>

#include "app/common/bundled_lessons.h"
#include "app/common/qt_text.h"
#include "app/gui/lessons/homework_pane.h"
#include "app/gui/widgets/glossary.h"
#include "app/gui/widgets/markdown.h"
#include "tests/app/gui/app_fixture.h"
#include "tests/app/gui/waiting.h"

namespace warpglass::test {
namespace {

using testing::HasSubstr;
using testing::Not;

bool has_ring(const QWidget& pane) {
    return std::ranges::any_of(pane.children(),
                               [](const QObject* child) { return child->property("is_ring").toBool(); });
}

TEST_F(App, APredictionHidesTheRunAndAWrongOneGetsAHintAndAnotherTry) {
    click("Start here");
    click("Next");
    EXPECT_TRUE(window.run_display().is_covered());
    EXPECT_FALSE(window.controller().pane().isVisible());
    auto* answer = named<QLineEdit>("Your prediction");
    EXPECT_EQ(window.focusWidget(), answer);
    QTest::keyClicks(answer, "5");
    click("Check");
    EXPECT_THAT(visible_labels(), HasSubstr("Too high"));
    EXPECT_THAT(visible_labels(), HasSubstr("A warp has 32 threads."));
    EXPECT_TRUE(window.run_display().is_covered());
    QTest::keyClicks(answer, "3");
    click("Check");
    EXPECT_THAT(visible_labels(), HasSubstr("Not quite. Answer: 4"));
    EXPECT_TRUE(window.controller().pane().isVisible());
    EXPECT_TRUE(app_state.playback.is_playing());
}

TEST_F(App, ALessonEndsWithAScore) {
    Tutor& tutor = app_state.tutor;
    tutor.open_bundled("05-register-cliff");
    const std::vector<std::vector<double>> tries{{88}, {87.5, 75}, {100, 50}, {}};
    for (const std::vector<double>& guesses : tries) {
        for (const double guess : guesses) {
            tutor.predict(guess);
            settle();
        }
        click("Next");
    }
    EXPECT_THAT(visible_labels(), HasSubstr("Score: 1.5 of 4"));
    tutor.go_to(2);
    tutor.predict(75);
    settle();
    EXPECT_EQ(tutor.points_for(2), 0) << "its answer has been seen";
}

TEST_F(App, AStepHidesPanesPointsAtOneAndLocksSliders) {
    app_state.tutor.open_bundled("04-three-limits");
    app_state.tutor.go_to(5);
    settle();
    const auto* chip = window.findChild<QWidget*>("chip");
    EXPECT_FALSE(chip->isVisible());
    EXPECT_TRUE(has_ring(*window.findChild<QWidget*>("sm")));
    EXPECT_FALSE(named<QSlider>("Threads per block")->isEnabled());
    EXPECT_TRUE(named<QSlider>("Registers per thread")->isEnabled());
    click("Show all panes and controls");
    EXPECT_TRUE(chip->isVisible());
    EXPECT_FALSE(has_ring(*window.findChild<QWidget*>("sm")));
    EXPECT_TRUE(named<QSlider>("Threads per block")->isEnabled());
}

TEST_F(App, EveryPaneThatALessonNamesExists) {
    for (const std::string& name : bundled_lesson_names()) {
        for (const LessonStep& step : bundled_lesson(name).steps) {
            window.controller().pane().show_tab(step.viewpoint.tab.value());
            std::set<std::string> unknown = step.focus.hidden_panes;
            unknown.insert(step.focus.pointed_pane);
            unknown.erase("");
            for (const NamedPane& pane : PaneFocus::panes_of(window.controller().pane().view()))
                unknown.erase(pane.key);
            EXPECT_THAT(unknown, testing::IsEmpty()) << name << ": " << step.title;
        }
    }
}

TEST_F(App, AStepMadeInCompareKeepsItsComparison) {
    const Scenario pinned = app_state.document.scenario();
    window.set_comparing(true);
    named<QSlider>("Registers per thread")->setValue(64);
    press(Qt::Key_L, Qt::ControlModifier);
    window.set_comparing(false);
    click("Try it as a student");
    EXPECT_EQ(window.run_display().pinned(), pinned);
    click("Close the lessons");
    EXPECT_FALSE(window.run_display().pinned());
}

TEST_F(App, AnExerciseOpensTheEditorAndShowsTheWrongCells) {
    app_state.tutor.open_bundled("22-exercises-indexing");
    settle();
    EXPECT_TRUE(window.is_editing());
    EXPECT_THAT(visible_labels(), HasSubstr("Wrong cells in c: 511 of 512"));
    EXPECT_THAT(visible_labels(), HasSubstr("c[1] is -7"));
    const SourceDraft& draft = app_state.workbench.current();
    app_state.workbench.edit(draft.name(),
                             replaced(draft.request.source.text, "i = 0", "i = blockIdx.x * 128 + threadIdx.x"));
    settle();
    EXPECT_THAT(visible_labels(), HasSubstr("Solved"));
    EXPECT_EQ(app_state.tutor.points_for(0), 1);
}

TEST_F(App, HomeworkGoesFromTheTeacherToAStudentAndBack) {
    app_state.tutor.open_bundled("01-start-here");
    click("Copy into my own lesson");
    const QString lesson = files.filePath("lesson.warpglass");
    const QString copy = files.filePath("ada.warpglass");
    ASSERT_TRUE(window.files().save_to(lesson));
    HomeworkPane homework(app_state);
    const auto is_busy = [&] { return homework.is_busy(); };
    const QByteArray saved = bytes_of(lesson);
    homework.export_student_copy(lesson);
    wait_while(is_busy);
    EXPECT_EQ(bytes_of(lesson), saved);
    homework.export_student_copy(copy);
    wait_while(is_busy);

    ASSERT_TRUE(window.files().open(copy));
    app_state.tutor.go_to(1);
    QTest::keyClicks(named<QLineEdit>("Your prediction"), "4");
    click("Check");
    EXPECT_THAT(visible_labels(), HasSubstr("Your answer: 4"));
    EXPECT_TRUE(app_state.has_unsaved_work());
    app_state.tutor.go_to(5);
    settle();
    named<QSlider>("Shared memory, KiB")->setValue(0);
    ASSERT_TRUE(window.files().save());
    ASSERT_TRUE(window.files().open(copy));
    app_state.tutor.go_to(1);
    EXPECT_EQ(app_state.tutor.guess(), 4);

    ASSERT_TRUE(window.files().open(lesson));
    homework.grade(files.path());
    wait_while(is_busy);
    const QAbstractItemModel* marks = homework.findChild<QTableView*>()->model();
    ASSERT_EQ(marks->rowCount(), 1);
    EXPECT_EQ(marks->index(0, 1).data().toString(), "2/2");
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

TEST_F(App, AClickerRevealsPausesPlaysAndStepsInPresentMode) {
    app_state.tutor.open_bundled("04-three-limits");
    press(Qt::Key_F5);
    EXPECT_TRUE(window.isFullScreen());
    EXPECT_THROW(named<QComboBox>("GPU"), std::runtime_error);
    EXPECT_THROW(named<QSlider>("Registers per thread"), std::runtime_error);
    EXPECT_TRUE(named<QSlider>("Threads per block")->isEnabled());
    const auto state_after = [&](Qt::Key key) -> std::string {
        press(key);
        if (window.run_display().is_covered()) return fmt::format("{} covered", app_state.tutor.index());
        return fmt::format("{} {}", app_state.tutor.index(), app_state.playback.is_playing() ? "playing" : "paused");
    };
    EXPECT_EQ(state_after(Qt::Key_PageDown), "0 playing");
    EXPECT_EQ(state_after(Qt::Key_PageDown), "0 paused");
    EXPECT_EQ(state_after(Qt::Key_PageUp), "0 playing");
    EXPECT_EQ(state_after(Qt::Key_PageDown), "0 paused");
    EXPECT_EQ(state_after(Qt::Key_PageDown), "1 covered");
    EXPECT_EQ(state_after(Qt::Key_PageUp), "0 covered");
    app_state.tutor.open_bundled("13-warp-schedulers");
    settle();
    EXPECT_TRUE(named<QComboBox>("Warp scheduler")->isEnabled());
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
    EXPECT_EQ(app_state.runner.snapshot().warp, wanted.warp);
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
            const QString html =
                rich_text(qt(step.text + step.question.prompt + step.question.hint + step.question.explanation));
            EXPECT_THAT(html.toStdString(), Not(HasSubstr("]("))) << step.title;
        }
    }
}

}  // namespace

}  // namespace warpglass::test
