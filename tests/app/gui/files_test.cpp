#include <QApplication>
#include <QClipboard>
#include <QDir>
#include <QImageReader>
#include <QMessageBox>
#include <QPushButton>
#include <QSlider>
#include <QTemporaryDir>
#include <QTimer>
#include <QXmlStreamReader>

#include "app/common/files.h"
#include "tests/app/gui/app_fixture.h"

namespace warpglass::test {
namespace {

using testing::HasSubstr;

void answer_next_question(QMessageBox::StandardButton button) {
    QTimer::singleShot(
        0, [button] { qobject_cast<QMessageBox*>(QApplication::activeModalWidget())->button(button)->click(); });
}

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

TEST_F(App, EveryViewExportsAsVectorsWithItsSettings) {
    const QTemporaryDir folder;
    for (const Tab tab : every<Tab>()) {
        app_state.document.set_tab(tab);
        settle();
        for (const char* name : {"a.svg", "a.pdf"})
            ASSERT_TRUE(window.run_display().picture().write(folder.filePath(name)));
        const std::string svg = ok(read_text(folder.filePath("a.svg")));
        QXmlStreamReader reader(QByteArray::fromStdString(svg));
        while (!reader.atEnd()) reader.readNext();
        EXPECT_FALSE(reader.hasError());
        EXPECT_THAT(svg, HasSubstr("Registers:"));
        EXPECT_TRUE(tab != Tab::Occupancy || !contains(svg, "<image"));
        QFile pdf(folder.filePath("a.pdf"));
        ASSERT_TRUE(pdf.open(QIODevice::ReadOnly));
        EXPECT_TRUE(pdf.readAll().contains("/Font"));
    }
    press(Qt::Key_C, Qt::ControlModifier | Qt::ShiftModifier);
    EXPECT_EQ(QApplication::clipboard()->image().size(), window.run_display().picture().size() * 2);
}

TEST(Export, WritesPicturesAndAnimationsWithNoDisplay) {
    const QTemporaryDir folder;
    const auto exported = [&](const char* name, std::vector<std::string> flags) {
        flags.insert(flags.end(), {"--export", folder.filePath(name).toStdString()});
        return run_program("warpglass", flags).status;
    };
    ASSERT_EQ(exported("a.png", {"--view", "divergence", "--theme", "dark", "--size", "1600x900", "--lang", "de"}), 0);
    const QImage image(folder.filePath("a.png"));
    EXPECT_EQ(image.size(), QSize(1600, 900));
    EXPECT_LT(qGray(image.pixel(1590, 500)), 60);

    ASSERT_EQ(exported("a.gif", {"--seconds", "1"}), 0);
    QImageReader animation(folder.filePath("a.gif"));
    EXPECT_EQ(animation.imageCount(), 20);
    const QImage first = animation.read();
    for (int frame = 1; frame < 19; ++frame) animation.read();
    EXPECT_NE(animation.read(), first);

    EXPECT_EQ(exported("a.png", {"--view", "nothing"}), 2);
    EXPECT_EQ(exported("a.bmp", {}), 2);
}

}  // namespace

}  // namespace warpglass::test
