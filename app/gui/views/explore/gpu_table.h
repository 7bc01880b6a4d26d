#pragma once

#include <QCoreApplication>

#include "app/gui/views/view.h"
#include "app/gui/widgets/table.h"

namespace warpglass {

/// One launch's occupancy on every GPU. Choosing a row moves the launch there.
class GpuTable : public Table {
    Q_DECLARE_TR_FUNCTIONS(GpuTable)

public:
    explicit GpuTable(Stage& stage);
    void show_launch(const Plan& plan, int index);
};

}  // namespace warpglass
