#include "app/gui/widgets/table.h"

#include <gmock/gmock.h>

#include <QAccessible>
#include <QClipboard>
#include <QGuiApplication>
#include <QTest>

namespace warpglass::test {
namespace {

using testing::HasSubstr;

class LongTable : public testing::Test {
protected:
    void SetUp() override {
        table.set_columns({{"Name", 80}, {"Value"}});
        std::vector<Row> rows;
        for (int i = 0; i < 100; ++i) rows.push_back({{{QString("row %1").arg(i)}, {.text = "<b>", .tip = "<i>"}}});
        table.set_rows(rows);
        table.resize(300, 200);
        table.show();
    }

    Look look;
    Table table{look, "Figures"};
};

TEST_F(LongTable, SelectedRowsAreCopiedAsText) {
    table.selectRow(2);
    QTest::keyClick(&table, Qt::Key_Down, Qt::ShiftModifier);
    QTest::keySequence(&table, QKeySequence::Copy);
    EXPECT_EQ(QGuiApplication::clipboard()->text().toStdString(), "row 2\t<b>\nrow 3\t<b>");
}

TEST_F(LongTable, AScreenReaderGetsEveryCell) {
    QAccessibleTableInterface* cells = QAccessible::queryAccessibleInterface(&table)->tableInterface();
    ASSERT_NE(cells, nullptr);
    EXPECT_EQ(cells->rowCount(), 100);
    EXPECT_EQ(cells->cellAt(99, 0)->text(QAccessible::Name), "row 99");
}

TEST_F(LongTable, ATipIsNeverTakenForMarkup) {
    EXPECT_THAT(table.model()->index(0, 1).data(Qt::ToolTipRole).toString().toStdString(), HasSubstr("&lt;i&gt;"));
}

TEST_F(LongTable, TheLitRowIsScrolledIntoSight) {
    table.light_row(80);
    EXPECT_TRUE(table.viewport()->rect().contains(table.visualRect(table.model()->index(80, 0))));
}

TEST_F(LongTable, ItFollowsTheZoomAndTheTheme) {
    const int height = table.rowHeight(0);
    look.set_zoom(2);
    look.set_dark(true);
    EXPECT_EQ(table.rowHeight(0), 2 * height);
    EXPECT_EQ(table.columnWidth(0), 160);
    EXPECT_EQ(table.grab().toImage().pixelColor(260, 100), look.colors().page);
}

}  // namespace
}  // namespace warpglass::test
