#pragma once

#include <QAbstractTableModel>
#include <functional>
#include <vector>

#include "app/gui/widgets/painter.h"

namespace warpglass {

enum class Tone : std::uint8_t { Plain, Muted, Accent, Danger };
enum class Shade : std::uint8_t { None, Lit, Alarm };

struct Cell {
    QString text;
    Tone tone = Tone::Plain;
    bool is_bold = false;
    QString tip;
    Shade shade = Shade::None;
    /// Draws a picture in place of the text, which is still what is copied and read aloud.
    std::function<void(Painter&)> draw;
};

struct Row {
    std::vector<Cell> cells;
    bool has_rule_above = false;
};

struct Column {
    QString title;
    double width = 0;  ///< In pixels at a zoom of 1. Columns with none share what is left.
    Qt::Alignment align = Qt::AlignLeft;
    double text_size = 13;
    bool is_mono = false;
    bool is_copied = true;

    bool operator==(const Column&) const = default;
};

/// Rows of cells, as Qt's item views and screen readers ask for them.
class TableModel : public QAbstractTableModel {
public:
    void set_columns(std::vector<Column> columns);
    void set_rows(std::vector<Row> rows);
    void light_row(int row, Shade shade);

    const std::vector<Column>& columns() const { return columns_; }
    const Row& row(int index) const { return rows_[index]; }
    /// An empty one where a row is short of cells.
    const Cell& cell(const QModelIndex& index) const;
    Shade shade_of(const QModelIndex& index) const;
    int lit_row() const { return lit_row_; }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    void announce_rows(int first, int last);

    std::vector<Column> columns_;
    std::vector<Row> rows_;
    int lit_row_ = -1;
    Shade lit_shade_ = Shade::Lit;
};

}  // namespace warpglass
