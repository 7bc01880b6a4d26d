#include "app/gui/widgets/source_view.h"

#include <gmock/gmock.h>

namespace warpglass::test {
namespace {

TEST(SourceView, CopyingGivesTheCodeWithoutNumbersOrNotes) {
    const Look look;
    SourceView view(look, "Source");
    view.show_text("int a;\r\n  a = 1;\r\n");
    view.set_notes({{2, {.figures = "50%"}}});
    view.selectAll();
    EXPECT_EQ(view.selected_text().toStdString(), "int a;\n  a = 1;");
}

TEST(SourceView, ANewTextDropsTheNotesAndTheLight) {
    const Look look;
    SourceView view(look, "Source");
    view.show_text("one\ntwo");
    view.set_notes({{1, {.figures = "50%"}}});
    view.light_line(2);
    view.show_text("one\ntwo");
    EXPECT_EQ(view.lit_line(), 2);
    EXPECT_EQ(view.model()->index(0, 3).data(), "50%");
    view.show_text("three\nfour");
    EXPECT_EQ(view.lit_line(), 0);
    EXPECT_EQ(view.model()->index(0, 3).data(), "");
}

}  // namespace
}  // namespace warpglass::test
