#include "app/gui/widgets/markdown.h"

#include <gmock/gmock.h>

#include <QTextDocumentFragment>

namespace warpglass::test {
namespace {

using testing::HasSubstr;
using testing::Not;

std::string html_of(const QString& markdown) { return rich_text(markdown).toStdString(); }

std::string shown_for(const QString& markdown) {
    return QTextDocumentFragment::fromHtml(rich_text(markdown)).toPlainText().toStdString();
}

TEST(Markdown, EmphasisCodeListsAndGlossaryLinksAreMarkup) {
    const QString text = "**a** *b* `c` [d](warp)\n\n- e\n- f";
    for (const char* markup : {"font-weight:700", "font-style:italic", "Mono", "<a href=\"warp\">", "<li"})
        EXPECT_THAT(html_of(text), HasSubstr(markup));
    EXPECT_EQ(shown_for(text), "a b c d\ne\nf");
}

TEST(Markdown, TagsPicturesAndOtherLinksStayText) {
    const QString text =
        "<img src='/x.png'> ![d](/x.png) [e](https://example.org) [![f](/y.png)](warp) <b>g</b>\n\n"
        "<table background='/z.png'></table>\n\n<file:///x>";
    for (const char* markup : {"<img", "<a ", "<table", "font-weight"})
        EXPECT_THAT(html_of(text), Not(HasSubstr(markup)));
    EXPECT_THAT(shown_for(text), HasSubstr("<img src='/x.png'>"));
    EXPECT_THAT(shown_for(text), HasSubstr("[e](https://example.org)"));
}

TEST(Markdown, CudasWordsAndLineEndsSurvive) {
    EXPECT_EQ(shown_for("__shared__ and `__syncthreads()`, k<<<1, 2>>>\nnext"),
              "__shared__ and __syncthreads(), k<<<1, 2>>>\nnext");
}

TEST(Markdown, SizeAndColourAreLeftToTheLabel) {
    for (const char* fixed : {"font-size", "color"}) EXPECT_THAT(html_of("a `b` [c](warp)"), Not(HasSubstr(fixed)));
}

}  // namespace
}  // namespace warpglass::test
