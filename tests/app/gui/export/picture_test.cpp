#include <QClipboard>
#include <QXmlStreamReader>

#include "tests/app/gui/app_fixture.h"

namespace warpglass::test {
namespace {

using testing::HasSubstr;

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

class Pictures : public App {
protected:
    /// All the text of the view's SVG, which must be well formed.
    std::string exported_text() {
        settle();
        const QString path = files.filePath("a.svg");
        EXPECT_TRUE(window.run_display().picture().write(path));
        QXmlStreamReader reader(bytes_of(path));
        QString text;
        while (!reader.atEnd()) {
            reader.readNext();
            text += reader.text();
        }
        EXPECT_FALSE(reader.hasError()) << reader.errorString().toStdString();
        return text.simplified().toStdString();
    }
};

TEST_F(Pictures, ControlCharactersLeaveAnSvgValid) {
    app_state.document.edit_launch([](Launch& launch) { launch.knobs.push_back({"odd\x01\x0C\x1B<&", 1, 0, 2}); });
    EXPECT_THAT(exported_text(), HasSubstr("odd\uFFFD"));
}

TEST_F(Pictures, WhatWasMadeUpIsSaidOnEveryTabAndInItsExport) {
    Scenario scenario = bundled("saxpy");
    scenario.launches[0].made_up = {.arguments = true, .block = true, .enlarged = true};
    app_state.document.adopt(scenario);
    for (const Tab tab : every<Tab>()) {
        app_state.document.set_tab(tab);
        const std::string text = exported_text();
        EXPECT_THAT(text, HasSubstr("Made up: arguments, block. Buffers were enlarged"));
        EXPECT_THAT(window.controller().pane().headline().caveat.toStdString(), HasSubstr("Made up"));
        for (const char* link : {"Shuffle", "this view's example"}) EXPECT_THAT(text, testing::Not(HasSubstr(link)));
    }
}

}  // namespace
}  // namespace warpglass::test
