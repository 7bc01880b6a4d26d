#include "app/gui/views/explore/gpu_table.h"

#include <QHeaderView>

#include "app/common/occupancy_text.h"
#include "app/common/qt_text.h"
#include "core/gpu/catalog.h"

namespace warpglass {

GpuTable::GpuTable(Stage& stage) : QTableWidget(0, 4), look_(stage.look) {
    setAccessibleName(tr("This launch on every GPU"));
    setHorizontalHeaderLabels({tr("This launch on"), tr("Blocks"), tr("Occupancy"), tr("Limited by")});
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft);
    horizontalHeader()->setStretchLastSection(true);
    verticalHeader()->hide();
    setShowGrid(false);
    setWordWrap(false);
    setAlternatingRowColors(true);
    setTabKeyNavigation(false);
    setEditTriggers(NoEditTriggers);
    setSelectionBehavior(SelectRows);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    const auto use_gpu = [&stage](int row) {
        stage.document.edit([&](Scenario& scenario) { scenario.gpu = gpu_catalog()[row].id; });
    };
    connect(this, &QTableWidget::cellClicked, this, use_gpu);
    connect(this, &QTableWidget::cellActivated, this, use_gpu);
    look_.follow(this, [this] {
        verticalHeader()->setDefaultSectionSize(look_.scaled(23));
        for (const auto& [column, width] : {std::pair(0, 196), std::pair(1, 56), std::pair(2, 84)})
            setColumnWidth(column, look_.scaled(width));
    });
}

void GpuTable::show_launch(const Plan& plan, const LaunchPlan& launch) {
    const std::span<const Gpu> all = gpu_catalog();
    setRowCount(count_of(all));
    Demand demand = launch.demand;
    demand.carveout.reset();
    for (int row = 0; row < count_of(all); ++row) {
        const Occupancy result = occupancy(all[row].arch, demand);
        QStringList limiters;
        for (const Resource resource : result.limited_by()) limiters << OccupancyText::name(resource);
        const QStringList cells{OccupancyText::name(all[row]), grouped(result.blocks_per_sm),
                                result.refusal ? tr("can't launch") : percent(result.fraction), limiters.join(", ")};
        for (int column = 0; column < count_of(cells); ++column)
            setItem(row, column, new QTableWidgetItem(cells[column]));
        if (all[row].id == plan.gpu.id) selectRow(row);
    }
}

}  // namespace warpglass
