#include "app/gui/views/occupancy/occupancy_view.h"

#include <QStackedWidget>
#include <algorithm>

#include "app/common/made_up_text.h"
#include "app/common/occupancy_text.h"
#include "app/common/qt_text.h"
#include "app/common/what_if_text.h"
#include "app/gui/model/sliders.h"
#include "app/gui/views/occupancy/advice_pane.h"
#include "app/gui/views/occupancy/arithmetic_table.h"
#include "app/gui/views/occupancy/chip_pane.h"
#include "app/gui/views/occupancy/sm_pane.h"
#include "app/gui/views/occupancy/thread_map.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/widgets/pane_card.h"
#include "app/gui/widgets/slider_axis.h"
#include "core/trace/queries.h"

namespace warpglass {

OccupancyView::OccupancyView(Stage& stage)
    : View(stage),
      fill_(stage),
      pages_(new QStackedWidget),
      arithmetic_(new ArithmeticTable(stage.look)),
      advice_(new AdvicePane(stage)),
      sm_card_(new PaneCard(stage.look, "sm", tr("One SM"), pages_)),
      chip_(pane(tr("Chip"), tr("Every SM with its blocks, and the blocks that wait"),
                 [this](Painter& painter) { ChipPane(painter, fill_, stage_).draw(); })),
      chip_card_(new PaneCard(stage.look, "chip", tr("Chip"), chip_)) {
    Canvas* slots = pane(tr("One SM"), tr("Its warp slots, and how much of each resource its blocks take"),
                         [this](Painter& painter) { SmPane(painter, fill_).draw(); });
    Canvas* threads = pane(tr("Thread map"), tr("One block's threads, coloured by warp"), [this](Painter& painter) {
        // Block 0 would make every global index equal to the thread's own.
        const auto block = std::min<std::int64_t>(std::max(fill_.sm(), 1), launch().grid.count() - 1);
        ThreadMap(painter, launch(), block, fill_.settings().made_up.block).draw();
    });
    add_page(Page::Slots, tr("Slots"), slots);
    add_page(Page::Arithmetic, tr("Arithmetic"), arithmetic_);
    add_page(Page::Threads, tr("Thread map"), threads);
    add_page(Page::Advice, tr("Suggest"), advice_);
    turn_to(Page::Slots);

    QWidget* plots = stack(Qt::Horizontal, {}, 4);
    plots->setObjectName("staircases");
    for (const Axis axis : every<Axis>()) {
        staircases_[axis] = make_staircase(axis);
        plots->layout()->addWidget(staircases_[axis]);
    }
    QWidget* upper = stack(Qt::Horizontal, {{sm_card_, 68}, {extra(chip_card_), 32}});
    warpglass::fill(*this, stack(Qt::Vertical, {{upper, 66}, {plots, 34}}));
}

void OccupancyView::add_page(Page page, const QString& title, QWidget* body) {
    pages_->addWidget(body);
    page_bodies_[page] = body;
    page_links_[page] = sm_card_->add_page_link(title, [this, page] { turn_to(page); });
}

void OccupancyView::turn_to(Page page) {
    page_ = page;
    page_links_[page]->setChecked(true);
    pages_->setCurrentWidget(page_bodies_[page]);
    fill_page();
}

/// Only the page on show is filled, so that a slider stays quick.
void OccupancyView::fill_page() {
    if (stage_.planned().plan == nullptr) return;
    if (page_ == Page::Arithmetic) arithmetic_->show_launch(plan(), stage_.launch_in(plan()));
    if (page_ == Page::Advice) advice_->show_launch(plan(), stage_.launch_in(plan()));
}

std::string OccupancyView::page() const { return std::string(page_names[page_]); }

void OccupancyView::show_page(const std::string& name) { turn_to(spelled(page_names, name).value_or(Page::Slots)); }

Plot* OccupancyView::make_staircase(Axis axis) {
    auto* plot = new Plot(stage_.look, tr("Occupancy against %1").arg(OccupancyText::name(axis)));
    plot->on_click = [this, axis](QPointF at) {
        if (!is_ready()) return;
        const int value = slider_value_at(plan().gpu.arch, axis, at.x());
        stage_.document.edit_launch([&](Launch& edited) { move_slider(edited, launch(), axis, value); });
    };
    plot->tip = [this, axis](QPointF at) {
        if (!is_ready()) return QString();
        const int value = slider_value_at(plan().gpu.arch, axis, at.x());
        const Demand there = moved(launch().demand, axis, value);
        return OccupancyText::value(axis, value) + '\n' + OccupancyText::headline(occupancy(plan().gpu.arch, there));
    };
    return plot;
}

void OccupancyView::show_staircase(Axis axis) {
    const Architecture& arch = plan().gpu.arch;
    Series steps{.color = stage_.look.colors().accent};
    Chart chart{.x = slider_axis(arch, axis), .y = percent_axis()};
    for (const Tread& tread : staircase(arch, launch().demand, axis)) {
        const double height = 100 * share(tread.warps, arch.warp_slots());
        steps.points.emplace_back(plotted(axis, tread.first), height);
        if (tread.last == range_of(arch, axis).most) steps.points.emplace_back(plotted(axis, tread.last), height);
        if (tread.blocks == 0) chart.shaded.emplace_back(plotted(axis, tread.first), plotted(axis, tread.last));
    }
    chart.series = {steps};
    const double x = std::min(plotted(axis, value_on(axis, launch().demand)), chart.x.most);
    const Launch& settings = plan().scenario.launches[stage_.launch_in(plan())];
    QString remark;
    if (axis == Axis::Threads && settings.made_up.block) remark = tr("made up");
    if (axis == Axis::SharedMemory && settings.made_up.dynamic_smem) remark = tr("made up");
    if (axis == Axis::Registers && has_estimated_regs(settings)) remark = tr("estimated");
    staircases_[axis]->show_chart(std::move(chart));
    staircases_[axis]->set_marker(QPointF(x, 100 * launch().occupancy.fraction), remark);
}

void OccupancyView::refresh() {
    fill_.refresh();
    if (!is_ready()) return;
    const std::pair subject{stage_.planned().plan, stage_.launch_in(plan())};
    if (subject != described_) {
        described_ = subject;
        fill_page();
    }
    headline_ = describe();
    for (const Axis axis : every<Axis>()) show_staircase(axis);
    sm_card_->set_title(tr("SM %1").arg(fill_.sm()));
    chip_card_->set_title(tr("Chip: %1 SMs").arg(fill_.plan().gpu.timing.sms));
    page_bodies_[Page::Threads]->update();
    follow_cursor();
}

void OccupancyView::follow_cursor() {
    if (!is_ready()) return;
    chip_card_->set_caption(ChipPane::wave_label(fill_), OccupancyText::waves(fill_.waves()));
    page_bodies_[Page::Slots]->update();
    chip_->update();
}

Headline OccupancyView::headline() const {
    const std::optional<PreemptionCost> cost = fill_.is_still() ? std::nullopt : preemption_cost(stage_.run());
    if (!cost) return headline_;
    return {WhatIfText::moment(preemption_phase(stage_.run(), stage_.now())), WhatIfText::of(*cost)};
}

Headline OccupancyView::describe() const {
    const Occupancy& occupancy = launch().occupancy;
    QStringList details{OccupancyText::explanation(plan().gpu.arch, launch().demand)};
    if (launch().block_limit < occupancy.blocks_per_sm)
        details << tr("Your cap lets in only %1.").arg(launch().block_limit);
    if (launch().grid.count() < std::int64_t{launch().block_limit} * plan().gpu.timing.sms)
        details << tr("This grid is too small to fill the GPU.");
    if (const QString note = achieved_note(); !note.isEmpty()) details << note;
    if (occupancy.needs_opt_in) details << tr("Over 48 KiB, the host must opt in.");
    if (plan().scenario.has_stand_in()) details << tr("The blocks run a stand-in kernel.");
    return {OccupancyText::headline(occupancy), details.join(' ')};
}

QString OccupancyView::achieved_note() const {
    constexpr double nearly_full = 0.75;  // every run loses some slots to its start and its tail
    const Run* run = stage_.planned().run.get();
    if (run == nullptr || !run->is_over || plan().launches.size() > 1) return {};
    const Summary summary = summarize(*run);
    if (summary.achieved_occupancy >= nearly_full * summary.theoretical_occupancy) return {};
    return tr("This run achieves only %1 on average.").arg(percent(summary.achieved_occupancy));
}

double OccupancyView::telling_position() const {
    const std::vector<BlockEvent>& events = fill_.events();
    return static_cast<double>(std::ranges::find(events, false, &BlockEvent::arrives) - events.begin());
}

}  // namespace warpglass
