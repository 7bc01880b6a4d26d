#pragma once

#include <QAbstractTableModel>
#include <memory>

#include "core/trace/run.h"

namespace warpglass {

/// A buffer's elements, four to a row. It reads only those that are on screen.
class BufferModel : public QAbstractTableModel {
public:
    static constexpr int columns = 4;

    using QAbstractTableModel::QAbstractTableModel;

    /// From the element `first` on. Null for none.
    void show_buffer(std::shared_ptr<const Buffer> buffer, std::size_t first);

    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    std::shared_ptr<const Buffer> buffer_;
    std::size_t first_ = 0;
};

}  // namespace warpglass
