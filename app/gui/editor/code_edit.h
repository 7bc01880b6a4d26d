#pragma once

#include <QPlainTextEdit>
#include <map>
#include <set>

#include "app/gui/style/look.h"

namespace warpglass {

/// A text editor for CUDA C++ and PTX, with highlighting, line numbers, and errors at their lines.
class CodeEdit : public QPlainTextEdit {
public:
    CodeEdit(const Look& look, const QString& name);

    int current_line() const { return textCursor().blockNumber() + 1; }
    /// Unlike `toPlainText`, it keeps no-break spaces and the like as they are.
    QString exact_text() const { return document()->toRawText().replace(QChar::ParagraphSeparator, '\n'); }
    void go_to_line(int line);
    /// Lights these lines, and brings the first into view.
    void set_lit(std::set<int> lines);
    void set_errors(std::map<int, QString> errors);
    const std::set<int>& lit() const { return lit_; }

protected:
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    bool canInsertFromMimeData(const QMimeData* source) const override;

private:
    void lay_out_gutter();
    void mark_lines();

    const Look& look_;
    QWidget* gutter_;
    std::set<int> lit_;
    std::map<int, QString> errors_;
};

}  // namespace warpglass
