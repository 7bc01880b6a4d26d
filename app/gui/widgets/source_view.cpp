#include "app/gui/widgets/source_view.h"

#include <algorithm>

namespace warpglass {
namespace {

constexpr double small_text = 11;
constexpr double mark_room = 14;
constexpr double bar_width = 92;
constexpr double padding = 9;

bool is_remark(const QString& line) {
    const QString bare = line.trimmed();
    return bare.startsWith("//") || bare.startsWith(".loc\t") || bare.startsWith(".loc ");
}

void draw_mark(Painter& painter, const QColor& color) { painter.dot(painter.area.center(), 5, color); }

/// It grows from the right, so that it stays clear of the code.
void draw_bar(Painter& painter, const std::vector<BarPiece>& bar) {
    const double height = std::min(14.0, painter.area.height() - 4);
    QRectF room(2, painter.area.center().y() - height / 2, painter.area.width() - 4, height);
    const double length = room.width();
    for (const BarPiece& piece : bar) {
        if (piece.share > 0)
            painter.box(take_right(room, std::min(piece.share * length, room.width())), piece.color, 0);
    }
}

}  // namespace

SourceView::SourceView(const Look& look, const QString& name) : Table(look, name) {
    set_row_heights(17, 26);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    on_activate = [this](int row, int /*column*/) {
        if (on_line) on_line(row + 1);
    };
}

void SourceView::show_text(const QString& text) {
    if (text == text_) return;
    text_ = text;
    lines_ = QString(text).remove('\r').replace('\t', "  ").split('\n');
    if (lines_.back().isEmpty()) lines_.pop_back();
    notes_.clear();
    light_line(0);
    rebuild();
}

void SourceView::set_notes(std::map<int, LineNote> notes) {
    notes_ = std::move(notes);
    rebuild();
}

void SourceView::light_line(int line, bool is_alarming) {
    light_row(line - 1, is_alarming ? Shade::Alarm : Shade::Lit);
}

std::vector<Column> SourceView::columns() const {
    // A column that no line uses shrinks to a sliver.
    double marks = 1;
    double figures = 1;
    double bars = 1;
    for (const auto& [line, note] : notes_) {
        if (note.mark.isValid()) marks = mark_room;
        if (!note.bar.empty()) bars = bar_width;
        if (note.figures.isEmpty()) continue;
        figures = std::max(figures, Painter::width_of(note.figures, {.size = small_text, .is_bold = true}) + padding);
    }
    const double numbers =
        Painter::width_of(QString(QString::number(lines_.size()).size(), '0'), {small_text}) + padding;
    return {{.width = marks, .is_copied = false},
            {.width = numbers, .align = Qt::AlignRight, .text_size = small_text, .is_copied = false},
            {.text_size = 12, .is_mono = true},
            {.width = figures, .align = Qt::AlignRight, .text_size = small_text, .is_copied = false},
            {.width = bars, .is_copied = false}};
}

Row SourceView::row_of(int line) const {
    const QString& text = lines_[line - 1];
    Cell mark;
    Cell code{.text = text, .tone = is_remark(text) ? Tone::Muted : Tone::Plain};
    Cell figures;
    Cell bar;
    if (const auto found = notes_.find(line); found != notes_.end()) {
        const LineNote& note = found->second;
        figures = {note.figures, note.is_alarming ? Tone::Danger : Tone::Muted, note.is_alarming};
        if (note.mark.isValid()) mark.draw = [color = note.mark](Painter& painter) { draw_mark(painter, color); };
        if (!note.bar.empty()) bar.draw = [pieces = note.bar](Painter& painter) { draw_bar(painter, pieces); };
        for (Cell* cell : {&mark, &code, &figures, &bar}) cell->tip = note.tip;
    }
    return {{mark, {QString::number(line), Tone::Muted}, code, figures, bar}};
}

void SourceView::rebuild() {
    std::vector<Row> rows;
    for (int line = 1; line <= lines_.size(); ++line) rows.push_back(row_of(line));
    set_columns(columns());
    set_rows(std::move(rows));
}

}  // namespace warpglass
