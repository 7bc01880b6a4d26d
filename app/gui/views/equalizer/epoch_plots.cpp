#include "app/gui/views/equalizer/epoch_plots.h"

#include <QGridLayout>
#include <algorithm>

#include "app/common/qt_text.h"
#include "app/gui/views/equalizer/loop_pane.h"

namespace warpglass {
namespace {

PlotAxis axis_holding(const std::vector<Series>& all) {
    PlotAxis axis;
    for (const Series& series : all) {
        for (const QPointF& point : series.points) axis.most = std::max(axis.most, point.y());
    }
    return axis;
}

double block_target(const Epoch& epoch, const Epoch& /*before*/) { return epoch.blocks; }
double core_percent(const Epoch& epoch, const Epoch& /*before*/) { return 100 * epoch.clocks.core; }
double memory_percent(const Epoch& epoch, const Epoch& /*before*/) { return 100 * epoch.clocks.memory; }
double energy_mj(const Epoch& epoch, const Epoch& /*before*/) { return epoch.energy_uj / 1000; }
double instructions_per_ns(const Epoch& epoch, const Epoch& before) {
    return share(epoch.instructions - before.instructions, 1000 * (epoch.time_us - before.time_us));
}

}  // namespace

EpochPlots::EpochPlots(const Stage& stage) : stage_(stage) {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, 4, 0, 0);
    grid->setSpacing(2);
    for (Plot*& plot : plots_) {
        plot = new Plot(stage.look, tr("A plot by epoch"));
        plot->setParent(this);
        plot->on_click = [this](QPointF at) { stage_.seek((std::floor(at.x()) + 1) * stages_per_epoch); };
    }
}

Series EpochPlots::series_of(const Run& run, const Figure& figure) const {
    const double epoch_cycles = stage_.run().plan->scenario.epoch_cycles();
    Series series;
    const Epoch start;
    const Epoch* before = &start;
    for (const Epoch& epoch : run.epochs) {
        series.points.emplace_back(share(epoch.start, epoch_cycles), figure(epoch, *before));
        before = &epoch;
    }
    if (!run.epochs.empty()) series.points.emplace_back(share(before->end, epoch_cycles), series.points.back().y());
    return series;
}

Chart EpochPlots::counters_chart() const {
    Chart chart;
    const auto add = [&](const QString& name, WarpState color, auto group, auto counter) -> Series& {
        Series series =
            series_of(stage_.run(), [=](const Epoch& epoch, const Epoch&) { return epoch.*group.*counter; });
        series.name = name;
        series.color = stage_.look.state(color);
        return chart.series.emplace_back(std::move(series));
    };
    if (stage_.run().plan->scenario.policy == Policy::Dyncta) {
        chart.title = tr("Cycles");
        add(tr("idle"), WarpState::Fetch, &Epoch::delays, &DynctaCounters::idle).style = Series::Style::DottedSteps;
        add(tr("memory delay"), WarpState::Throttled, &Epoch::delays, &DynctaCounters::memory_delay);
    } else {
        chart.title = tr("Warps");
        add(tr("active"), WarpState::Fetch, &Epoch::counters, &WarpCounters::active);
        add(tr("waiting"), WarpState::Memory, &Epoch::counters, &WarpCounters::waiting);
        add(tr("ALU"), WarpState::Issued, &Epoch::counters, &WarpCounters::ready_for_alu).style =
            Series::Style::DottedSteps;
        add(tr("memory"), WarpState::Throttled, &Epoch::counters, &WarpCounters::ready_for_memory);
    }
    chart.y = axis_holding(chart.series);
    return chart;
}

Chart EpochPlots::against_baseline(const QString& title, const Figure& figure, const QColor& color,
                                   const Run* baseline) const {
    Chart chart{.title = title};
    if (baseline != nullptr) {
        Series& plain = chart.series.emplace_back(series_of(*baseline, figure));
        plain.color = stage_.look.state(WarpState::Fetch);
        plain.style = Series::Style::DashedSteps;
    }
    chart.series.emplace_back(series_of(stage_.run(), figure)).color = color;
    chart.y = axis_holding(chart.series);
    return chart;
}

PlotAxis EpochPlots::clock_axis(double nominal) const {
    const double step = std::max(0.01, stage_.run().plan->scenario.equalizer.clock_step);
    const auto percent_at = [&](double level) { return 100 * nominal * (1 + level * step); };
    PlotAxis axis{.least = percent_at(-1.2), .most = percent_at(1.1)};
    for (const int level : {-1, 0, 1}) axis.ticks[percent_at(level)] = brief(percent_at(level), 0);
    return axis;
}

std::vector<Chart> EpochPlots::charts(const Run* baseline) const {
    const Scenario& scenario = stage_.run().plan->scenario;
    Chart core = against_baseline(tr("Core clock, %"), core_percent, Look::series(0), baseline);
    core.y = clock_axis(scenario.core_clock);
    Chart memory = against_baseline(tr("Memory clock, %"), memory_percent, Look::series(0), baseline);
    memory.y = clock_axis(scenario.mem_clock);
    return {counters_chart(),
            against_baseline(tr("Block target per SM"), block_target, Look::series(2), baseline),
            against_baseline(tr("Instructions per ns"), instructions_per_ns, Look::series(5), baseline),
            core,
            memory,
            against_baseline(tr("Model energy so far, mJ"), energy_mj, Look::series(3), baseline)};
}

void EpochPlots::show_run(const Run* baseline, int columns) {
    const Run& run = stage_.run();
    Cycle longest = std::max({run.cycles, stage_.shared_cycles, Cycle{1}});
    if (baseline != nullptr) longest = std::max(longest, baseline->cycles);
    std::vector<Chart> all = charts(baseline);
    for (int i = 0; i < count_of(plots_); ++i) {
        const bool is_in_bottom_row = i >= count_of(plots_) - columns;
        all[i].x = {.most = share(longest, run.plan->scenario.epoch_cycles()), .is_labelled = is_in_bottom_row};
        static_cast<QGridLayout*>(layout())->addWidget(plots_[i], i / columns, i % columns);
        plots_[i]->setAccessibleName(all[i].title);
        plots_[i]->show_chart(std::move(all[i]));
    }
}

void EpochPlots::set_cursor(double epochs) {
    for (Plot* plot : plots_) plot->set_cursor(epochs);
}

}  // namespace warpglass
