#include "app/gui/views/explore/heat_map.h"

#include <algorithm>

#include "app/gui/model/sliders.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/widgets/slider_axis.h"

namespace warpglass {

HeatMap::HeatMap(Stage& stage)
    : stage_(stage),
      choices_{{tr("Threads and registers"), Axis::Threads, Axis::Registers},
               {tr("Threads and shared memory"), Axis::Threads, Axis::SharedMemory},
               {tr("Registers and shared memory"), Axis::Registers, Axis::SharedMemory}},
      choice_(new QComboBox),
      plot_(new Plot(stage.look, tr("Occupancy over two sliders"))) {
    setObjectName("heat-map");
    for (const Axes& axes : choices_) choice_->addItem(axes.name);
    choice_->setAccessibleName(tr("The heat map's axes"));
    connect(choice_, &QComboBox::currentIndexChanged, this, [this] { refresh(); });
    plot_->on_click = [this](QPointF at) { move_sliders(at); };
    plot_->tip = [this](QPointF at) { return tip(at); };
    auto* key = new Canvas(stage.look, tr("Colour key"), draw_key);
    key->set_height(28);
    key->setFocusPolicy(Qt::NoFocus);
    fill(*this, stack(Qt::Vertical, {{stack(Qt::Horizontal, {{choice_, 0}, {key, 1}}), 0}, {plot_, 1}}, 0));
}

void HeatMap::draw_key(Painter& painter) {
    constexpr int steps = 4;
    const Tiling cells(painter.area.adjusted(0, 5, 0, -3), steps + 1, 1);
    for (int i = 0; i <= steps; ++i) {
        const double occupancy = share(i, steps);
        painter.chip(cells.cell(i, 1), heat_color(occupancy), i == 0 ? tr("can't") : percent(occupancy), 2, 11);
    }
}

const HeatMap::Axes& HeatMap::axes() const { return choices_[choice_->currentIndex()]; }

Demand HeatMap::demand_at(QPointF point) const {
    const Architecture& arch = plan().gpu.arch;
    const Demand along_x = moved(launch().demand, axes().x, slider_value_at(arch, axes().x, point.x()));
    return moved(along_x, axes().y, slider_value_at(arch, axes().y, point.y()));
}

QString HeatMap::tip(QPointF point) const {
    if (stage_.planned().plan == nullptr) return {};
    const Demand there = demand_at(point);
    return tr("%1 threads, %2 registers, %3").arg(there.block.count()).arg(there.regs).arg(byte_size(there.smem())) +
           '\n' + OccupancyText::headline(occupancy(plan().gpu.arch, there));
}

void HeatMap::move_sliders(QPointF point) {
    if (stage_.planned().plan == nullptr) return;
    Launch edited = stage_.document.launch();
    move_slider(edited, launch(), axes().x, slider_value_at(plan().gpu.arch, axes().x, point.x()));
    move_slider(edited, launch(), axes().y, slider_value_at(plan().gpu.arch, axes().y, point.y()));
    stage_.document.edit_launch([&](Launch& current) { current = edited; });
}

void HeatMap::refresh() {
    if (stage_.planned().plan == nullptr) return;
    const Architecture& arch = plan().gpu.arch;
    const Axis x = axes().x;
    const Axis y = axes().y;
    Chart chart{.x = slider_axis(arch, x), .y = slider_axis(arch, y)};
    const auto steps = [&](Axis axis) { return std::clamp(range_of(arch, axis).most / slider_step(axis), 1, 256); };
    for (int i = 0; i <= steps(x); ++i) {
        std::vector<double>& column = chart.heat.emplace_back();
        for (int j = 0; j <= steps(y); ++j) {
            const Demand there = demand_at({chart.x.most * i / steps(x), chart.y.most * j / steps(y)});
            const auto warps = blocks_per_sm(arch, there) * divide_up<std::int64_t>(there.block.count(), warp_size);
            column.push_back(share(warps, arch.warp_slots()));
        }
    }
    const QPointF here(std::min(plotted(x, value_on(x, launch().demand)), chart.x.most),
                       std::min(plotted(y, value_on(y, launch().demand)), chart.y.most));
    plot_->show_chart(std::move(chart));
    plot_->set_marker(here);
}

}  // namespace warpglass
