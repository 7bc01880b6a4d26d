#include "app/gui/editor/buffer_model.h"

#include <algorithm>

#include "app/common/qt_text.h"
#include "app/common/values.h"

namespace warpglass {
namespace {

/// Qt's views keep a record for each row. The rest of a long buffer is reached by starting further on.
constexpr std::size_t most_rows = 1 << 16;

}  // namespace

void BufferModel::show_buffer(std::shared_ptr<const Buffer> buffer, std::size_t first) {
    if (buffer == buffer_ && first == first_) return;
    beginResetModel();
    buffer_ = std::move(buffer);
    first_ = first;
    endResetModel();
}

int BufferModel::rowCount(const QModelIndex& parent) const {
    if (!buffer_ || parent.isValid() || first_ >= buffer_->size()) return 0;
    return static_cast<int>(std::min(divide_up<std::size_t>(buffer_->size() - first_, columns), most_rows));
}

int BufferModel::columnCount(const QModelIndex& parent) const { return parent.isValid() ? 0 : columns; }

QVariant BufferModel::data(const QModelIndex& index, int role) const {
    if (role == Qt::TextAlignmentRole) return static_cast<int>(Qt::AlignRight | Qt::AlignVCenter);
    const std::size_t element = first_ + static_cast<std::size_t>(index.row()) * columns + index.column();
    if (role != Qt::DisplayRole || !buffer_ || element >= buffer_->size()) return {};
    return qt(value_text(buffer_->bits_at(element), buffer_->type));
}

QVariant BufferModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (role != Qt::DisplayRole) return {};
    if (orientation == Qt::Horizontal) return QString("+%1").arg(section);
    return QString("[%1]").arg(first_ + static_cast<std::size_t>(section) * columns);
}

}  // namespace warpglass
