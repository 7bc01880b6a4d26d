#include "app/gui/views/explore/gpu_table.h"

#include "app/common/made_up_text.h"
#include "app/common/occupancy_text.h"
#include "app/common/qt_text.h"
#include "core/gpu/catalog.h"

namespace warpglass {

GpuTable::GpuTable(Stage& stage) : Table(stage.look, tr("This launch on every GPU")) {
    setObjectName("gpus");
    set_row_heights(23, 23);
    on_activate = [&stage](int row, int /*column*/) {
        stage.document.edit([&](Scenario& scenario) { scenario.gpu = gpu_catalog()[row].id; });
    };
}

void GpuTable::show_launch(const Plan& plan, int index) {
    const bool is_guess = !MadeUpText::label(plan.scenario.launches[index]).isEmpty();
    set_columns({{is_guess ? tr("This guessed launch on") : tr("This launch on"), 196},
                 {tr("Blocks"), 56},
                 {tr("Occupancy"), 88},
                 {tr("Limited by")}});
    Demand demand = plan.launches[index].demand;
    demand.carveout.reset();
    std::vector<Row> rows;
    int current = -1;
    for (const Gpu& gpu : gpu_catalog()) {
        const Occupancy result = occupancy(gpu.arch, demand);
        QStringList limiters;
        for (const Resource resource : result.limited_by()) limiters << OccupancyText::name(resource);
        const Cell fullness = result.refusal ? Cell{tr("can't launch"), Tone::Danger} : Cell{percent(result.fraction)};
        if (gpu.id == plan.gpu.id) current = count_of(rows);
        rows.push_back(
            {{{OccupancyText::name(gpu)}, {grouped(result.blocks_per_sm)}, fullness, {limiters.join(", ")}}, true});
    }
    set_rows(std::move(rows));
    light_row(current);
}

}  // namespace warpglass
