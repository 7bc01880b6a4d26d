#include "app/gui/widgets/table_model.h"

#include <utility>

#include "app/gui/widgets/canvas.h"

namespace warpglass {

void TableModel::set_columns(std::vector<Column> columns) {
    beginResetModel();
    columns_ = std::move(columns);
    endResetModel();
}

void TableModel::set_rows(std::vector<Row> rows) {
    if (rows.size() == rows_.size()) {
        rows_ = std::move(rows);
        announce_rows(0, rowCount() - 1);
        return;
    }
    beginResetModel();
    rows_ = std::move(rows);
    endResetModel();
}

void TableModel::light_row(int row, Shade shade) {
    const int before = std::exchange(lit_row_, row);
    lit_shade_ = shade;
    announce_rows(before, before);
    announce_rows(row, row);
}

void TableModel::announce_rows(int first, int last) {
    const QModelIndex from = index(first, 0);
    const QModelIndex to = index(last, columnCount() - 1);
    if (from.isValid() && to.isValid()) Q_EMIT dataChanged(from, to);
}

const Cell& TableModel::cell(const QModelIndex& index) const {
    static const Cell empty;
    const std::vector<Cell>& cells = rows_[index.row()].cells;
    return index.column() < count_of(cells) ? cells[index.column()] : empty;
}

Shade TableModel::shade_of(const QModelIndex& index) const {
    return index.row() == lit_row_ ? lit_shade_ : cell(index).shade;
}

int TableModel::rowCount(const QModelIndex& parent) const { return parent.isValid() ? 0 : count_of(rows_); }

int TableModel::columnCount(const QModelIndex& parent) const { return parent.isValid() ? 0 : count_of(columns_); }

QVariant TableModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) return {};
    const Cell& shown = cell(index);
    switch (role) {
        case Qt::DisplayRole:
        case Qt::AccessibleTextRole: return shown.text;
        case Qt::AccessibleDescriptionRole: return shown.tip;
        case Qt::ToolTipRole: return tip_html(shown.tip);
        default: return {};
    }
}

QVariant TableModel::headerData(int section, Qt::Orientation orientation, int role) const {
    const bool is_column = orientation == Qt::Horizontal && section >= 0 && section < columnCount();
    if (is_column && role == Qt::DisplayRole) return columns_[section].title;
    return QAbstractTableModel::headerData(section, orientation, role);
}

}  // namespace warpglass
