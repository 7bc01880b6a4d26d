#include "app/gui/views/view.h"

#include <QImage>
#include <QPainter>

#include "app/gui/shell/import_dialog.h"
#include "tests/app/gui/views/views_fixture.h"

namespace warpglass::test {
namespace {

using testing::HasSubstr;

TEST_F(Views, EveryPaneCanBeDrawnHoweverSmall) {
    int panes = 0;
    for (const Tab tab : every<Tab>()) {
        for (const char* page : {"", "timeline"}) {
            open(tab, page);
            for (QWidget* widget : view<View>().findChildren<QWidget*>()) {
                auto* canvas = dynamic_cast<Canvas*>(widget);
                if (canvas == nullptr) continue;
                ++panes;
                canvas->setMinimumSize(0, 0);
                for (const QSize size : {QSize(1, 1), QSize(20, 400), QSize(150, 400), QSize(600, 20), QSize(90, 70)}) {
                    canvas->resize(size);
                    EXPECT_EQ(canvas->size(), size.boundedTo(canvas->maximumSize()));
                    // Not by grab(), which would lay a hidden page out again.
                    QImage image(canvas->size(), QImage::Format_RGB32);
                    QPainter painter(&image);
                    canvas->paint(painter);
                }
            }
        }
    }
    EXPECT_GT(panes, 20);
}

TEST_F(Views, AnOpenedFileOutlastsAChangeOfTab) {
    ASSERT_TRUE(window.files().open(QString::fromStdString(data_path("reference/fma_chain.cu"))));
    settle();
    open(Tab::Scheduling);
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

}  // namespace
}  // namespace warpglass::test
