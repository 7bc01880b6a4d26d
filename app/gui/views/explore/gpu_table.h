#pragma once

#include <QCoreApplication>
#include <QTableWidget>

#include "app/gui/views/view.h"

namespace warpglass {

/// One launch's occupancy on every GPU. Choosing a row moves the launch there.
class GpuTable : public QTableWidget {
    Q_DECLARE_TR_FUNCTIONS(GpuTable)

public:
    explicit GpuTable(Stage& stage);
    void show_launch(const Plan& plan, const LaunchPlan& launch);

private:
    const Look& look_;
};

}  // namespace warpglass
