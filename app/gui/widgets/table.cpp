#include "app/gui/widgets/table.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QStyledItemDelegate>
#include <algorithm>

#include "app/gui/widgets/canvas.h"

namespace warpglass {
namespace {

constexpr double cell_padding = 4;
constexpr double heading_height = 20;

QColor color_of(Tone tone, const Colors& colors) {
    switch (tone) {
        case Tone::Plain: return colors.text;
        case Tone::Muted: return colors.muted;
        case Tone::Accent: return colors.accent;
        case Tone::Danger: return colors.danger;
    }
    return {};
}

QColor color_of(Shade shade, const Colors& colors) {
    switch (shade) {
        case Shade::None: return Qt::transparent;
        case Shade::Lit: return colors.lit;
        case Shade::Alarm: return with_alpha(colors.danger, 0.14);
    }
    return {};
}

TextStyle style_of(const Cell& cell, const Column& column, const Colors& colors) {
    return {column.text_size, color_of(cell.tone, colors), cell.is_bold, column.align, column.is_mono};
}

QRectF padded(const QRectF& area) { return area.adjusted(cell_padding, 0, -cell_padding, 0); }

/// Gives `draw` a painter whose area is `place`.
void draw_in(QPainter& device, const Look& look, const QRect& place, const std::function<void(Painter&)>& draw) {
    device.save();
    device.setRenderHint(QPainter::Antialiasing);
    device.translate(place.topLeft());
    device.scale(look.zoom(), look.zoom());
    std::vector<Spot> unused_spots;
    Painter painter(device, look, QSizeF(place.size()) / look.zoom(), unused_spots);
    draw(painter);
    device.restore();
}

void draw_cell(Painter& painter, const TableModel& model, const QModelIndex& index) {
    const Cell& cell = model.cell(index);
    if (model.shade_of(index) != Shade::None)
        painter.box(painter.area, color_of(model.shade_of(index), painter.colors), 0);
    if (model.row(index.row()).has_rule_above) painter.box({0, 0, painter.area.width(), 1}, painter.colors.line, 0);
    if (cell.draw) {
        cell.draw(painter);
    } else {
        painter.text(padded(painter.area), cell.text, style_of(cell, model.columns()[index.column()], painter.colors));
    }
}

void draw_title(Painter& painter, const Column& column) {
    painter.text(padded(painter.area), column.title, painter.muted(12, column.align));
}

class CellDelegate : public QStyledItemDelegate {
public:
    CellDelegate(const Look& look, const TableModel& model, QObject* parent)
        : QStyledItemDelegate(parent), look_(look), model_(model) {}

    void paint(QPainter* device, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        draw_in(*device, look_, option.rect, [&](Painter& painter) {
            draw_cell(painter, model_, index);
            if (option.state.testFlag(QStyle::State_Selected))
                painter.box(painter.area, with_alpha(painter.colors.accent, 0.14), 0);
            if (option.state.testFlag(QStyle::State_HasFocus))
                painter.outline(painter.area.adjusted(1, 1, -1, -1), painter.colors.accent, 2, 1, Qt::DotLine);
        });
    }

    /// A text that had to be cut short is shown whole, above the cell's own tip.
    bool helpEvent(QHelpEvent* event, QAbstractItemView* view, const QStyleOptionViewItem& option,
                   const QModelIndex& index) override {
        if (event->type() != QEvent::ToolTip || !index.isValid()) return false;
        const Cell& cell = model_.cell(index);
        const TextStyle style = style_of(cell, model_.columns()[index.column()], look_.colors());
        const double room = option.rect.width() / look_.zoom() - 2 * cell_padding;
        const bool is_cut = !cell.draw && Painter::width_of(cell.text, style) > room;
        show_tip(view, event->globalPos(), is_cut ? (cell.text + '\n' + cell.tip).trimmed() : cell.tip);
        return true;
    }

private:
    const Look& look_;
    const TableModel& model_;
};

class Heading : public QHeaderView {
public:
    Heading(const Look& look, const TableModel& model) : QHeaderView(Qt::Horizontal), look_(look), model_(model) {}

    QSize sizeHint() const override { return {0, look_.scaled(heading_height)}; }

protected:
    void paintSection(QPainter* device, const QRect& place, int section) const override {
        draw_in(*device, look_, place, [&](Painter& painter) { draw_title(painter, model_.columns()[section]); });
    }

private:
    const Look& look_;
    const TableModel& model_;
};

}  // namespace

Table::Table(const Look& look, const QString& name) : look_(look) {
    setAccessibleName(name);
    setProperty("role", "plain");
    setHorizontalHeader(new Heading(look, model_));
    setModel(&model_);
    setItemDelegate(new CellDelegate(look, model_, this));
    for (QHeaderView* header : {horizontalHeader(), verticalHeader()}) {
        header->setMinimumSectionSize(0);
        header->setSectionResizeMode(QHeaderView::Fixed);
        header->hide();
    }
    setShowGrid(false);
    setTabKeyNavigation(false);
    setEditTriggers(NoEditTriggers);
    setSelectionBehavior(SelectRows);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    connect(this, &QTableView::clicked, this, [this](const QModelIndex& index) {
        if (on_activate) on_activate(index.row(), index.column());
    });
    connect(&look, &Look::changed, this, &Table::fit_sections);
}

void Table::set_columns(std::vector<Column> columns) {
    if (columns == model_.columns()) return;
    horizontalHeader()->setHidden(std::ranges::all_of(columns, &QString::isEmpty, &Column::title));
    model_.set_columns(std::move(columns));
    fit_sections();
}

void Table::set_rows(std::vector<Row> rows) {
    const bool keeps_count = count_of(rows) == model_.rowCount();
    model_.set_rows(std::move(rows));
    if (!keeps_count) fit_sections();
}

void Table::set_row_heights(double least, double most) {
    least_row_height_ = least;
    most_row_height_ = most;
    fit_sections();
}

void Table::light_row(int row, Shade shade) {
    const QModelIndex first_cell = model_.index(row, 0);
    if (row == model_.lit_row() && (!first_cell.isValid() || model_.shade_of(first_cell) == shade)) return;
    model_.light_row(row, shade);
    if (!first_cell.isValid()) return;
    const QRect place = visualRect(first_cell);
    if (place.top() < 0 || place.bottom() >= viewport()->height()) scrollTo(first_cell, PositionAtCenter);
}

void Table::fit_sections() {
    const int even_share = viewport()->height() / std::max(1, model_.rowCount());
    const int row_height = std::clamp(even_share, look_.scaled(least_row_height_), look_.scaled(most_row_height_));
    if (row_height != verticalHeader()->defaultSectionSize()) verticalHeader()->setDefaultSectionSize(row_height);

    const std::vector<Column>& columns = model_.columns();
    int spare = viewport()->width();
    for (const Column& column : columns) spare -= look_.scaled(column.width);
    const auto sharers = static_cast<int>(std::ranges::count(columns, 0.0, &Column::width));
    for (int i = 0; i < count_of(columns); ++i)
        setColumnWidth(i, columns[i].width > 0 ? look_.scaled(columns[i].width) : std::max(0, spare) / sharers);
    viewport()->update();
}

void Table::resizeEvent(QResizeEvent* event) {
    fit_sections();
    QTableView::resizeEvent(event);
    if (lit_row() >= 0) scrollTo(model_.index(lit_row(), 0));
}

QString Table::selected_text() const {
    QModelIndexList chosen = selectionModel()->selectedIndexes();
    std::sort(chosen.begin(), chosen.end());
    QMap<int, QStringList> rows;
    for (const QModelIndex& index : chosen) {
        if (model_.columns()[index.column()].is_copied) rows[index.row()] << model_.cell(index).text;
    }
    QStringList lines;
    for (const QStringList& cells : rows) lines << cells.join('\t');
    return lines.join('\n');
}

void Table::keyPressEvent(QKeyEvent* event) {
    const bool is_enter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (event->matches(QKeySequence::Copy)) {
        QGuiApplication::clipboard()->setText(selected_text());
    } else if (is_enter && on_activate && currentIndex().isValid()) {
        on_activate(currentIndex().row(), currentIndex().column());
    } else {
        QTableView::keyPressEvent(event);
    }
}

void Table::paint(QPainter& device) {
    const QPoint origin = viewport()->pos();
    // Only whole cells, since SVG can't clip one.
    const auto is_in_sight = [&](const QRect& place) { return viewport()->rect().contains(place); };
    for (int column = 0; column < model_.columnCount(); ++column) {
        const QRect title(columnViewportPosition(column), 0, columnWidth(column), 1);
        if (!horizontalHeader()->isHidden() && is_in_sight(title)) {
            draw_in(device, look_, {origin.x() + title.x(), 0, title.width(), origin.y()},
                    [&](Painter& painter) { draw_title(painter, model_.columns()[column]); });
        }
        for (int row = std::max(0, rowAt(0)); row < model_.rowCount(); ++row) {
            const QModelIndex index = model_.index(row, column);
            if (!is_in_sight(visualRect(index))) break;
            draw_in(device, look_, visualRect(index).translated(origin),
                    [&](Painter& painter) { draw_cell(painter, model_, index); });
        }
    }
}

}  // namespace warpglass
