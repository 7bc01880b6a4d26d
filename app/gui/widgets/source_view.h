#pragma once

#include <QStringList>
#include <map>
#include <vector>

#include "app/gui/widgets/table.h"

namespace warpglass {

struct BarPiece {
    double share = 0;  ///< Of the bar's whole length.
    QColor color;
};

/// What is shown beside one line of source.
struct LineNote {
    QString figures;
    std::vector<BarPiece> bar;
    QColor mark;  ///< Of a dot in the margin; invalid for none.
    bool is_alarming = false;
    QString tip;
};

/// Source or PTX to read, with a note beside any line and one line lit. Lines count from 1.
class SourceView : public Table {
public:
    SourceView(const Look& look, const QString& name);

    /// A new text drops the notes.
    void show_text(const QString& text);
    void set_notes(std::map<int, LineNote> notes);
    /// Scrolls to it. 0 lights none.
    void light_line(int line, bool is_alarming = false);
    int lit_line() const { return lit_row() + 1; }

    /// Called on a click, and on Enter.
    std::function<void(int)> on_line;

private:
    std::vector<Column> columns() const;
    Row row_of(int line) const;
    void rebuild();

    QString text_;
    QStringList lines_;
    std::map<int, LineNote> notes_;
};

}  // namespace warpglass
