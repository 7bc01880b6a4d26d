#include "app/gui/widgets/markdown.h"

#include <QTextBlock>
#include <QTextCursor>
#include <QTextDocument>
#include <ranges>
#include <vector>

#include "app/gui/style/look.h"
#include "app/gui/widgets/glossary.h"

namespace warpglass {
namespace {

/// Stands in for underscores while the text is parsed, or `__shared__` would come out as a bold "shared".
constexpr QChar hidden_underscore(0xE000);
constexpr int paragraph_gap = 8;
constexpr int line_height_percent = 112;

/// A stretch of text in one format.
struct Piece {
    int position = 0;
    QString text;
    QTextCharFormat format;
};

std::vector<Piece> pieces_of(const QTextDocument& document) {
    std::vector<Piece> pieces;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        for (auto at = block.begin(); !at.atEnd(); ++at)
            pieces.push_back({at.fragment().position(), at.fragment().text(), at.fragment().charFormat()});
    }
    return pieces;
}

/// Only the emphasis is kept, so that size and colour follow the label's zoom and theme.
Piece made_safe(const Piece& piece) {
    Piece safe{piece.position, piece.text, {}};
    const QTextCharFormat& format = piece.format;
    if (format.fontWeight() > QFont::Normal) safe.format.setFontWeight(QFont::Bold);
    if (format.fontItalic()) safe.format.setFontItalic(true);
    if (format.hasProperty(QTextFormat::FontFamilies)) safe.format.setFontFamilies(Look::mono(1).families());
    const QString target = format.anchorHref();
    if (format.isImageFormat()) {
        safe.text = QString("![](%1)").arg(format.toImageFormat().name());
    } else if (!Glossary::meaning(target).isEmpty()) {
        safe.format.setAnchor(true);
        safe.format.setAnchorHref(target);
    } else if (!target.isEmpty()) {
        safe.text = QString("[%1](%2)").arg(piece.text, target);
    }
    return safe;
}

void space_paragraphs(QTextDocument& document) {
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        QTextBlockFormat spacing;
        spacing.setTopMargin(block == document.begin() || block.textList() != nullptr ? 0 : paragraph_gap);
        spacing.setBottomMargin(0);
        spacing.setLineHeight(line_height_percent, QTextBlockFormat::ProportionalHeight);
        QTextCursor(block).mergeBlockFormat(spacing);
    }
}

/// The body's own tag would fix the font.
QString body_of(const QString& html) {
    const qsizetype start = html.indexOf('>', html.indexOf("<body")) + 1;
    return html.mid(start, html.lastIndexOf("</body>") - start).trimmed();
}

}  // namespace

QString rich_text(const QString& markdown) {
    if (markdown.trimmed().isEmpty()) return {};
    QTextDocument document;
    document.setUndoRedoEnabled(false);
    // Two spaces make a line's end a break, as whoever typed it into a lesson meant it.
    document.setMarkdown(QString(markdown).replace('_', hidden_underscore).replace("\n", "  \n"),
                         QTextDocument::MarkdownNoHTML);
    const std::vector<Piece> pieces = pieces_of(document);
    // From the end, so that the positions of those still to do hold.
    for (const Piece& piece : std::views::reverse(pieces)) {
        const Piece safe = made_safe(piece);
        QTextCursor cursor(&document);
        cursor.setPosition(piece.position);
        cursor.setPosition(piece.position + static_cast<int>(piece.text.size()), QTextCursor::KeepAnchor);
        cursor.insertText(safe.text, safe.format);
    }
    space_paragraphs(document);
    return body_of(document.toHtml()).replace(hidden_underscore, '_');
}

}  // namespace warpglass
