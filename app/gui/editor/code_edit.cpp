#include "app/gui/editor/code_edit.h"

#include <QMimeData>
#include <QRegularExpression>
#include <QScrollBar>
#include <QSyntaxHighlighter>

#include "app/gui/widgets/canvas.h"

namespace warpglass {
namespace {

class Highlighter : public QSyntaxHighlighter {
public:
    Highlighter(QTextDocument* document, const Look& look) : QSyntaxHighlighter(document), look_(look) {}

protected:
    void highlightBlock(const QString& text) override {
        static const QRegularExpression token(
            R"re((//.*|/\*.*?(?:\*/|$))|("(?:[^"\\]|\\.)*"|\b\d[\w.]*)|(\b__\w+|\b(?:threadIdx|blockIdx|blockDim|gridDim|warpSize)\b|%\w+)|)re"
            R"re((^\s*#\s*\w+|^\s*\.\w+|\b(?:if|else|for|while|do|switch|case|default|break|continue|return|void|int|float|double|bool|char|short|long|)re"
            R"re(unsigned|const|constexpr|volatile|static|extern|struct|class|template|typename|using|namespace|auto|true|false|size_t)\b))re");
        const Colors& colors = look_.colors();
        const std::array<QColor, 4> shades{colors.muted, QColor(look_.is_dark() ? 0xF0B35A : 0x9A5B00),
                                           QColor(look_.is_dark() ? 0xCBA6F7 : 0x7A3DB8), colors.accent};
        int start = 0;
        setCurrentBlockState(0);
        if (previousBlockState() == in_comment) {
            const auto end = static_cast<int>(text.indexOf("*/"));
            start = end < 0 ? static_cast<int>(text.size()) : end + 2;
            setFormat(0, start, colors.muted);
            if (end < 0) setCurrentBlockState(in_comment);
        }
        for (auto matches = token.globalMatch(text, start); matches.hasNext();) {
            const QRegularExpressionMatch match = matches.next();
            setFormat(static_cast<int>(match.capturedStart()), static_cast<int>(match.capturedLength()),
                      shades[match.lastCapturedIndex() - 1]);
            if (match.captured().startsWith("/*") && !match.captured().endsWith("*/")) setCurrentBlockState(in_comment);
        }
    }

private:
    static constexpr int in_comment = 1;
    const Look& look_;
};

}  // namespace

CodeEdit::CodeEdit(const Look& look, const QString& name) : look_(look) {
    setAccessibleName(name);
    setLineWrapMode(NoWrap);
    gutter_ = new Canvas(look, {}, [this](Painter& painter) {
        for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
            const QRectF box = blockBoundingGeometry(block).translated(contentOffset());
            if (box.top() > height()) break;
            const bool is_wrong = errors_.contains(block.blockNumber() + 1);
            painter.text({0, box.top() / look_.zoom(), painter.area.width() - 3, box.height() / look_.zoom()},
                         QString::number(block.blockNumber() + 1),
                         {11, is_wrong ? painter.colors.danger : painter.colors.muted, is_wrong, Qt::AlignRight});
        }
    });
    gutter_->setParent(this);
    gutter_->setFocusPolicy(Qt::NoFocus);
    auto* highlighter = new Highlighter(document(), look);
    connect(this, &QPlainTextEdit::updateRequest, gutter_, qOverload<>(&QWidget::update));
    connect(&look, &Look::changed, this, [this, highlighter] {
        const QSignalBlocker not_an_edit(this);
        highlighter->rehighlight();
        lay_out_gutter();
        mark_lines();
    });
}

void CodeEdit::lay_out_gutter() {
    setViewportMargins(look_.scaled(34), 0, 0, 0);
    setTabStopDistance(4 * QFontMetricsF(Look::mono(12 * look_.zoom())).horizontalAdvance(' '));
    gutter_->setGeometry(contentsRect().left(), contentsRect().top(), look_.scaled(34), contentsRect().height());
}

void CodeEdit::resizeEvent(QResizeEvent* event) {
    QPlainTextEdit::resizeEvent(event);
    lay_out_gutter();
}

void CodeEdit::keyPressEvent(QKeyEvent* event) {
    static const QRegularExpression indentation(R"(^\s*)");
    const QString indent = indentation.match(textCursor().block().text()).captured();
    // With Shift, Qt would insert a line separator, which is no line's end to a compiler.
    const bool ends_line = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (ends_line && !isReadOnly()) {
        insertPlainText('\n' + indent);
    } else {
        QPlainTextEdit::keyPressEvent(event);
    }
}

bool CodeEdit::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip) return QPlainTextEdit::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const auto error = errors_.find(cursorForPosition(help->pos()).blockNumber() + 1);
    show_tip(this, help->globalPos(), error == errors_.end() ? QString() : error->second);
    return true;
}

/// A dropped file is for the window to open.
bool CodeEdit::canInsertFromMimeData(const QMimeData* source) const { return !source->hasUrls() && source->hasText(); }

void CodeEdit::go_to_line(int line) {
    setTextCursor(QTextCursor(document()->findBlockByNumber(std::clamp(line, 1, blockCount()) - 1)));
    centerCursor();
}

void CodeEdit::set_lit(std::set<int> lines) {
    if (lines == lit_) return;
    lit_ = std::move(lines);
    mark_lines();
    const int top = verticalScrollBar()->value();
    if (lit_.empty() || hasFocus() || (*lit_.begin() > top && *lit_.begin() <= top + verticalScrollBar()->pageStep()))
        return;
    verticalScrollBar()->setValue(*lit_.begin() - verticalScrollBar()->pageStep() / 3);
}

void CodeEdit::set_errors(std::map<int, QString> errors) {
    errors_ = std::move(errors);
    mark_lines();
}

void CodeEdit::mark_lines() {
    QList<QTextEdit::ExtraSelection> marks;
    const auto mark = [&](int line, const QColor& color) {
        const QTextBlock block = document()->findBlockByNumber(line - 1);
        if (!block.isValid()) return;
        marks.append({QTextCursor(block), {}});
        marks.back().format.setBackground(color);
        marks.back().format.setProperty(QTextFormat::FullWidthSelection, true);
    };
    for (const int line : lit_) mark(line, look_.colors().lit);
    QColor wrong = look_.colors().danger;
    wrong.setAlpha(50);
    for (const auto& [line, text] : errors_) mark(line, wrong);
    setExtraSelections(marks);
    gutter_->update();
}

}  // namespace warpglass
