#include <QAction>
#include <QDialog>
#include <QInputDialog>
#include <QPushButton>
#include <QSlider>

#include "app/common/bundled_lessons.h"
#include "tests/app/gui/app_fixture.h"

namespace warpglass::test {
namespace {

using testing::HasSubstr;
using testing::Not;

TEST_F(App, ClosingOrOpeningAsksBeforeLosingChanges) {
    named<QSlider>("Registers per thread")->setValue(77);
    answer_next_question(QMessageBox::Cancel);
    EXPECT_FALSE(window.close());
    answer_next_question(QMessageBox::Cancel);
    EXPECT_FALSE(window.files().open(QString::fromStdString(data_path("format-1.warpglass"))));
    EXPECT_EQ(app_state.document.launch().regs, 77);
    answer_next_question(QMessageBox::Discard);
    EXPECT_TRUE(window.close());
}

TEST_F(App, AFailedSaveSaysSoAndKeepsTheWorkUnsaved) {
    named<QSlider>("Registers per thread")->setValue(77);
    const QTemporaryDir folder;
    EXPECT_FALSE(window.files().save_to(folder.filePath("missing/a.warpglass")));
    EXPECT_THAT(visible_labels(), HasSubstr("Can't write the file"));
    EXPECT_TRUE(app_state.has_unsaved_work());
}

TEST_F(App, CodeThatDoesNotCompileIsSavedAndOpensWithNoCompiler) {
    app_state.workbench.edit("vector_add.cu", "half a thought");
    settle();
    const QTemporaryDir folder;
    const QString path = folder.filePath("a.warpglass");
    ASSERT_TRUE(window.files().save_to(path));
    ASSERT_TRUE(window.files().open(path));
    EXPECT_FALSE(app_state.workbench.is_busy());
    EXPECT_EQ(app_state.workbench.current().request.source.text, "half a thought");
    EXPECT_TRUE(app_state.workbench.current().errors.empty());
    EXPECT_EQ(preferences::recent_files(), QStringList{path});
    ASSERT_TRUE(window.files().save_to(path));
    EXPECT_THAT(ok(read_text(path)), HasSubstr("half a thought"));
}

TEST(Recovery, OffersWhatAnEndedProgramLeftButNotALiveOnes) {
    {
        AppState crashed;
        Window window(crashed);
        window.files().guard_against_crashes();
        crashed.document.edit_launch([](Launch& launch) { launch.regs = 77; });
        QTest::qWait(1500);
        EXPECT_TRUE(Recovery().orphans().isEmpty());
    }
    AppState app_state;
    Window window(app_state);
    window.files().guard_against_crashes();
    for (QPushButton* button : window.findChildren<QPushButton*>()) {
        if (button->text() == "Restore") button->click();
    }
    EXPECT_EQ(app_state.document.launch().regs, 77);
    EXPECT_TRUE(app_state.has_unsaved_work());
    app_state.recovery.clear();
    EXPECT_TRUE(Recovery().orphans().isEmpty());
}

constexpr const char* kernel_source = "__global__ void k(int* out) { out[threadIdx.x] = 1; }\n";

class Files : public App {
protected:
    /// Opens it, and doesn't wait for the compiler.
    void open_text_of(const QString& path) {
        ASSERT_TRUE(window.files().open(path));
        app_state.workbench.stop();
    }

    void type(const std::string& file, const std::string& text) {
        app_state.workbench.edit(file, text);
        app_state.workbench.stop();
    }

    static ScenarioFile read(const QString& path) { return ok(parse_scenario_file(ok(read_text(path)), "saved")); }

    /// A teacher's file with one challenge, and a step after it.
    QString put_lesson() {
        Lesson lesson = bundled_lesson("01-start-here");
        std::erase_if(lesson.steps, [](const LessonStep& step) { return !step.question.solution; });
        lesson.steps.resize(1);
        lesson.steps.push_back({.title = "The end", .scenario = bundled("saxpy")});
        return put("lesson.warpglass", QByteArray::fromStdString(scenario_file_text({bundled("saxpy"), {}, lesson})));
    }
};

TEST_F(Files, SaveAfterOpeningASourceLeavesTheEarlierScenario) {
    const QByteArray earlier = QByteArray::fromStdString(data_text("format-1.warpglass"));
    const QString scenario = put("earlier.warpglass", earlier);
    const QString source = put("k.cu", kernel_source);
    ASSERT_TRUE(window.files().open(scenario));
    open_text_of(source);
    QTimer::singleShot(0, [] { qobject_cast<QDialog*>(QApplication::activeModalWidget())->reject(); });
    EXPECT_FALSE(window.files().save());
    type("k.cu", "// edited\n");
    EXPECT_TRUE(window.files().save());
    EXPECT_EQ(bytes_of(source), "// edited\n");
    EXPECT_EQ(bytes_of(scenario), earlier);
}

TEST_F(Files, SavingASourceAsksBeforeItReplacesAHeaderOrAnotherEditorsText) {
    app_state.workbench.start_over_with({{{"k.cu", kernel_source}, {"common.h", "// theirs\n"}}});
    type("common.h", "// theirs, edited\n");
    const QString header = put("common.h", "// precious\n");
    const QString source = files.filePath("k.cu");
    answer_next_question(QMessageBox::Cancel);
    EXPECT_FALSE(window.files().save_source_to("k.cu", source));
    EXPECT_EQ(bytes_of(header), "// precious\n");
    EXPECT_FALSE(QFile::exists(source));
    answer_next_question(QMessageBox::Yes);
    EXPECT_TRUE(window.files().save_source_to("k.cu", source));
    EXPECT_EQ(bytes_of(header), "// theirs, edited\n");

    type("k.cu", "// mine\n");
    put("k.cu", "// from another editor\n");
    answer_next_question(QMessageBox::Cancel);
    EXPECT_FALSE(window.files().save());
    EXPECT_EQ(bytes_of(source), "// from another editor\n");
}

TEST_F(Files, ASolvedChallengeIsSavedAndComesBack) {
    const QString path = put_lesson();
    ASSERT_TRUE(window.files().open(path));
    const Scenario solved = *app_state.tutor.step().question.solution;
    app_state.document.adopt(solved);
    EXPECT_TRUE(app_state.has_unsaved_work());
    ASSERT_TRUE(window.files().save());
    EXPECT_EQ(read(path).scenario.launches[0].smem_what_if, solved.launches[0].smem_what_if);
    EXPECT_EQ(read(path).scenario.launches[0].kernel, solved.launches[0].kernel);
    EXPECT_FALSE(app_state.has_unsaved_work());

    app_state.tutor.go_on();
    ASSERT_TRUE(window.files().save());
    ASSERT_TRUE(window.files().open(path));
    app_state.tutor.go_to(0);
    settle();
    EXPECT_TRUE(app_state.tutor.attempt().value().is_solved());
}

TEST_F(Files, ATeachersLessonCarriesNeitherOtherDraftsNorTheirOwnTrials) {
    ASSERT_TRUE(window.files().open(put_lesson()));
    app_state.document.adopt(*app_state.tutor.step().question.solution);
    ASSERT_TRUE(window.files().open(put("exam.cu", QByteArray("// secret\n") + kernel_source)));
    settle();
    type("exam.cu", "// a secret draft");
    app_state.document.edit_lesson([](Lesson& lesson) { lesson.title = "Week 3"; });
    const QString path = files.filePath("handout.warpglass");
    ASSERT_TRUE(window.files().save_to(path));
    EXPECT_THAT(ok(read_text(path)), Not(HasSubstr("secret")));
    EXPECT_TRUE(read(path).work.empty());
    EXPECT_THAT(visible_labels(), HasSubstr("Saved without exam.cu"));
    EXPECT_TRUE(app_state.workbench.has_unsaved());
}

TEST_F(Files, InvalidBytesGetANoticeAndAreNeverWrittenBack) {
    const QByteArray shift_jis = "// \x95\x5C\r\nint x;\r\n";
    const QString path = put("k.cu", shift_jis);
    open_text_of(path);
    EXPECT_THAT(visible_labels(), HasSubstr("not valid UTF-8"));
    EXPECT_FALSE(window.files().save_source_to("k.cu", path));
    EXPECT_EQ(bytes_of(path), shift_jis);

    for (QAction* action : window.actions()) {
        if (action->text().contains("Shift_JIS")) action->trigger();
    }
    EXPECT_EQ(app_state.workbench.current().request.source.text, "// 表\nint x;\n");
    EXPECT_THAT(visible_labels(), Not(HasSubstr("not valid")));
    type("k.cu", "// 表\nint y;\n");
    EXPECT_TRUE(window.files().save());
    EXPECT_EQ(bytes_of(path), "// \x95\x5C\r\nint y;\r\n");
}

TEST_F(Files, ANotebookAsksWhichCellAndIsNeverWrittenOver) {
    const QString path = put("lab.ipynb", R"({"cells": [
        {"cell_type": "code", "source": ["%%writefile a.cu\n", "// first"]},
        {"cell_type": "code", "source": ["%%writefile b.cu\n", "// second"]}]})");
    ASSERT_TRUE(window.files().open(path));
    auto* question = window.findChild<QInputDialog*>();
    question->setTextValue(question->comboBoxItems().at(1));
    question->accept();
    EXPECT_THAT(app_state.workbench.current().request.source.text, HasSubstr("// second"));
    EXPECT_TRUE(app_state.workbench.current().path.isEmpty());
}

TEST_F(Files, AnUnknownFieldIsNamed) {
    ASSERT_TRUE(window.files().open(put("a.warpglass", R"({"format":1,"launches":[{"bundled":"saxpy","blok":64}]})")));
    EXPECT_THAT(visible_labels(), HasSubstr("blok"));
}

}  // namespace
}  // namespace warpglass::test
