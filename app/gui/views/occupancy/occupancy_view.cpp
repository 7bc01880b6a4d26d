#include "app/gui/views/occupancy/occupancy_view.h"

#include <algorithm>

#include "app/common/occupancy_text.h"
#include "app/common/qt_text.h"
#include "app/gui/model/sliders.h"
#include "app/gui/views/occupancy/panes.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/widgets/slider_axis.h"

namespace warpglass {

OccupancyView::OccupancyView(Stage& stage) : View(stage), fill_(stage) {
    Canvas* sm = pane(tr("One SM"), tr("Its warp slots, and how much of each resource its blocks take"),
                      [this](Painter& painter) { draw_main_pane(painter); });
    Canvas* chip = pane(tr("Chip"), tr("Every SM with its blocks, and the blocks that wait"),
                        [this](Painter& painter) { OccupancyPanes::chip(painter, fill_, stage_.runner); });
    upper_ = stack(Qt::Horizontal, {{sm, 68}, {extra(chip), 32}});
    QWidget* plots = stack(Qt::Horizontal,
                           {{make_staircase(Axis::Threads), 1},
                            {make_staircase(Axis::Registers), 1},
                            {make_staircase(Axis::SharedMemory), 1}},
                           4);
    warpglass::fill(*this, stack(Qt::Vertical, {{upper_, 66}, {plots, 34}}));
}

Plot* OccupancyView::make_staircase(Axis axis) {
    Plot* plot = staircases_[axis] = new Plot(stage_.look, tr("Occupancy against %1").arg(OccupancyText::name(axis)));
    plot->on_click = [this, axis](QPointF at) {
        if (is_ready())
            stage_.document.edit_launch([&](Launch& edited) {
                move_slider(edited, launch(), axis, slider_value_at(plan().gpu.arch, axis, at.x()));
            });
    };
    plot->tip = [this, axis](QPointF at) {
        if (!is_ready()) return QString();
        const int value = slider_value_at(plan().gpu.arch, axis, at.x());
        const Demand there = moved(launch().demand, axis, value);
        return OccupancyText::value(axis, value) + '\n' + OccupancyText::headline(occupancy(plan().gpu.arch, there));
    };
    return plot;
}

void OccupancyView::draw_main_pane(Painter& painter) {
    const QRectF room = painter.card(tr("SM %1").arg(fill_.sm()));
    const bool is_narrow = painter.area.width() < 640;
    const auto offer = [&](const QString& label, Page page) {
        painter.link(label, [this, page] { page_ = page; }, page_ == page);
    };
    offer(tr("Suggest"), Page::Advice);
    offer(tr("Thread map"), Page::Threads);
    offer(is_narrow ? tr("Arithmetic") : tr("Show the arithmetic"), Page::Arithmetic);
    offer(tr("Slots"), Page::Slots);
    switch (page_) {
        case Page::Slots: OccupancyPanes::sm(painter, room, fill_); break;
        case Page::Arithmetic: OccupancyPanes::arithmetic(painter, room, plan(), launch()); break;
        case Page::Threads:
            OccupancyPanes::thread_map(painter, room, launch(),
                                       std::min<std::int64_t>(std::max(fill_.sm(), 1), launch().grid.count() - 1));
            break;
        default: OccupancyPanes::advice(painter, room, plan(), stage_.launch_in(plan()), stage_.document); break;
    }
}

std::string OccupancyView::page() const { return std::string(page_names[page_]); }

void OccupancyView::show_page(const std::string& name) { page_ = spelled(page_names, name).value_or(Page::Slots); }

void OccupancyView::refresh() {
    fill_.refresh();
    if (!is_ready()) return;
    const Architecture& arch = plan().gpu.arch;
    for (const Axis axis : every<Axis>()) {
        Chart chart{
            .x = slider_axis(arch, axis), .y = percent_axis(), .series = {{.color = stage_.look.colors().accent}}};
        std::vector<QPointF>& points = chart.series.front().points;
        for (const Tread& tread : staircase(arch, launch().demand, axis)) {
            const double height = 100 * share(tread.warps, arch.warp_slots());
            points.emplace_back(plotted(axis, tread.first), height);
            if (tread.last == range_of(arch, axis).most) points.emplace_back(plotted(axis, tread.last), height);
            if (tread.blocks == 0) chart.shaded.emplace_back(plotted(axis, tread.first), plotted(axis, tread.last));
        }
        const double x = std::min(plotted(axis, value_on(axis, launch().demand)), chart.x.most);
        staircases_[axis]->show_chart(std::move(chart));
        staircases_[axis]->set_marker(QPointF(x, 100 * launch().occupancy.fraction));
    }
    upper_->update();
}

Headline OccupancyView::headline() const {
    const std::pair subject{stage_.runner.plan(), stage_.launch_in(plan())};
    if (std::exchange(described_, subject) == subject) return headline_;
    const Occupancy& occupancy = launch().occupancy;
    headline_ = {OccupancyText::headline(occupancy), OccupancyText::explanation(plan().gpu.arch, launch().demand)};
    if (launch().block_limit < occupancy.blocks_per_sm)
        headline_.detail += ' ' + tr("Your cap lets in only %1.").arg(launch().block_limit);
    if (launch().grid.count() < std::int64_t{launch().block_limit} * plan().gpu.timing.sms)
        headline_.detail += ' ' + tr("This grid is too small to fill the GPU.");
    if (occupancy.needs_opt_in) headline_.detail += ' ' + tr("Over 48 KiB, the host must opt in.");
    if (plan().scenario.has_stand_in()) headline_.detail += ' ' + tr("The blocks run a stand-in kernel.");
    return headline_;
}

double OccupancyView::telling_position() const {
    const std::vector<BlockEvent>& events = fill_.events();
    return static_cast<double>(std::ranges::find(events, false, &BlockEvent::arrives) - events.begin());
}

}  // namespace warpglass
