#include "app/gui/views/explore/explore_view.h"

#include <QComboBox>
#include <QFileDialog>
#include <algorithm>

#include "app/common/files.h"
#include "app/common/messages.h"
#include "app/common/values.h"
#include "app/gui/model/sliders.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/widgets/slider_axis.h"

namespace warpglass {

ExploreView::ExploreView(Stage& stage)
    : View(stage),
      over_(new QComboBox),
      pair_(new QComboBox),
      progress_(make_label({}, "note")),
      times_(new Plot(stage.look, tr("Time and occupancy"))),
      heat_(new Plot(stage.look, tr("Occupancy over two sliders"))),
      gpus_(new GpuTable(stage)) {
    fill(*this, stack(Qt::Vertical, {{make_sweep_pane(), 1},
                                     {stack(Qt::Horizontal, {{make_heat_pane(), 1}, {extra(gpus_), 1}}, 16), 1}}));
}

QWidget* ExploreView::make_sweep_pane() {
    over_->addItems({tr("Over block size"), tr("Over block shape"), tr("Over resident blocks")});
    over_->setAccessibleName(tr("What to vary"));
    connect(over_, &QComboBox::currentIndexChanged, this, [this] { start_sweep(true); });
    stop_ = make_button({}, "menu", [this] { sweep_.is_running() ? stop_work() : start_sweep(true); });
    times_->on_click = [this](QPointF at) { load_point(point_at(at.x())); };
    times_->tip = [this](QPointF at) {
        if (points_.empty()) return QString();
        const int index = point_at(at.x());
        const std::optional<SweepResult>& result = results_[index];
        const QString time = !result ? tr("Not run yet.")
                             : result->has_time()
                                 ? tr("%1 µs of model time. Click to load it.").arg(brief(result->time_us, 2))
                                 : Messages::why_untimed(*result);
        return tr("%1: %2 occupancy").arg(label_of(points_[index]), percent(points_[index].occupancy)) + '\n' + time;
    };
    QWidget* row =
        stack(Qt::Horizontal, {{over_, 0},
                               {progress_, 1},
                               {stop_, 0},
                               {extra(make_button(tr("Export CSV…"), "menu", [this] { export_csv(); })), 0}});
    return stack(Qt::Vertical, {{row, 0}, {times_, 1}}, 2);
}

QWidget* ExploreView::make_heat_pane() {
    pair_->addItems({tr("Threads and registers"), tr("Threads and shared memory"), tr("Registers and shared memory")});
    pair_->setAccessibleName(tr("The heat map's axes"));
    connect(pair_, &QComboBox::currentIndexChanged, this, &ExploreView::show_heat);
    heat_->on_click = [this](QPointF at) {
        const auto [x, y] = heat_axes();
        Launch edited = stage_.document.launch();
        move_slider(edited, launch(), x, slider_value_at(plan().gpu.arch, x, at.x()));
        move_slider(edited, launch(), y, slider_value_at(plan().gpu.arch, y, at.y()));
        stage_.document.edit_launch([&](Launch& current) { current = edited; });
    };
    heat_->tip = [this](QPointF at) {
        const Demand there = demand_at(at);
        return tr("%1 threads, %2 registers, %3")
                   .arg(there.block.count())
                   .arg(there.regs)
                   .arg(byte_size(there.smem())) +
               '\n' + OccupancyText::headline(occupancy(plan().gpu.arch, there));
    };
    auto* key = new Canvas(stage_.look, tr("Colour key"), [](Painter& painter) {
        const Tiling cells(painter.area.adjusted(0, 5, 0, -3), 5, 1);
        for (int i = 0; i < 5; ++i) {
            const QColor color = heat_color(i / 4.0);
            painter.box(cells.cell(i, 1), color, 2);
            painter.text(cells.cell(i, 1), i == 0 ? tr("can't") : percent(i / 4.0),
                         {11, Look::text_color_on(color), false, Qt::AlignHCenter});
        }
    });
    key->set_height(28);
    key->setFocusPolicy(Qt::NoFocus);
    return stack(Qt::Vertical, {{stack(Qt::Horizontal, {{pair_, 0}, {key, 1}}), 0}, {heat_, 1}}, 0);
}

SweepOver ExploreView::over() const { return static_cast<SweepOver>(over_->currentIndex()); }

std::pair<Axis, Axis> ExploreView::heat_axes() const {
    return {pair_->currentIndex() == 2 ? Axis::Registers : Axis::Threads,
            pair_->currentIndex() == 0 ? Axis::Registers : Axis::SharedMemory};
}

Demand ExploreView::demand_at(QPointF point) const {
    const auto [x, y] = heat_axes();
    const Architecture& arch = plan().gpu.arch;
    return moved(moved(launch().demand, x, slider_value_at(arch, x, point.x())), y,
                 slider_value_at(arch, y, point.y()));
}

int ExploreView::point_at(double x) const { return std::max(0, std::min(qRound(x), count_of(points_) - 1)); }

QString ExploreView::label_of(const SweepPoint& point) const {
    if (over() == SweepOver::MaxBlocks) return QString::number(point.blocks_per_sm);
    return over() == SweepOver::Shape ? QString("%1×%2").arg(point.block.x).arg(point.block.y)
                                      : shape_label(point.block);
}

void ExploreView::refresh() {
    if (!is_ready()) return;
    if (std::exchange(shown_plan_, stage_.runner.plan()) != stage_.runner.plan()) {
        show_heat();
        gpus_->show_launch(plan(), launch());
    }
    if (!stage_.document.is_held()) start_sweep(false);
}

void ExploreView::start_sweep(bool even_if_done) {
    if (!is_ready()) return;
    Scenario scenario = plan().scenario;
    const int index = stage_.launch_in(plan());
    scenario.launches[index].build = Build::Optimized;
    const auto wanted = sweep_points(scenario, index, over());
    problem_ = wanted ? std::nullopt : std::optional(wanted.error());
    const std::vector<SweepPoint> points = wanted.value_or(std::vector<SweepPoint>());
    if (even_if_done || !std::ranges::equal(points, points_, {}, &SweepPoint::scenario, &SweepPoint::scenario)) {
        points_ = points;
        results_.assign(points.size(), std::nullopt);
        sweep_.start([this, points](const Job::Link& link) {
            const auto report = [&](int point, const SweepResult& result) {
                link.post([this, point, result] {
                    results_[point] = result;
                    show_sweep();
                });
            };
            run_sweep(points, report, link.is_cancelled);
        });
    }
    show_sweep();
}

void ExploreView::stop_work() {
    sweep_.cancel();
    if (is_ready()) show_sweep();
}

void ExploreView::leave() {
    if (!sweep_.is_running()) return;
    sweep_.cancel();
    points_.clear();
    results_.clear();
}

std::string ExploreView::page() const { return std::string(sweep_names[over()]); }

void ExploreView::show_page(const std::string& name) {
    over_->setCurrentIndex(static_cast<int>(spelled(sweep_names, name).value_or(SweepOver::Block)));
}

void ExploreView::show_sweep() {
    Series time{.color = stage_.look.colors().accent, .style = Series::Style::Dots, .name = tr("model time, µs")};
    Series fullness{
        .color = Look::series(1), .style = Series::Style::DashedSteps, .name = tr("occupancy"), .is_on_right = true};
    const QStringList axis_names{tr("Threads per block"), tr("Block shape"), tr("Resident blocks per SM")};
    Chart chart{.x = {axis_names[over_->currentIndex()], -0.5, std::max(1, count_of(points_)) - 0.5},
                .y = {{}, 0, 0.001},
                .right = percent_axis()};
    const int every_nth = divide_up(std::max(1, count_of(points_)), is_compact() ? 8 : 16);
    for (int i = 0; i < count_of(points_); ++i) {
        if ((i + 1) % every_nth == 0) chart.x.ticks[i] = label_of(points_[i]);
        fullness.points.emplace_back(i - 0.5, 100 * points_[i].occupancy);
        if (i + 1 == count_of(points_)) fullness.points.emplace_back(i + 0.5, 100 * points_[i].occupancy);
        if (results_[i] && results_[i]->has_time()) time.points.emplace_back(i, results_[i]->time_us);
        if (results_[i] && !results_[i]->has_time()) chart.shaded.emplace_back(i - 0.5, i + 0.5);
    }
    for (const QPointF& point : time.points) chart.y.most = std::max(chart.y.most, point.y());
    chart.series = {fullness, time};
    times_->show_chart(std::move(chart));
    const auto best = fastest(results_);
    times_->set_marker(best ? std::optional(QPointF(*best, results_[*best]->time_us)) : std::nullopt, tr("fastest"));

    const auto done = std::ranges::count_if(results_, [](const auto& result) { return result.has_value(); });
    const bool is_whole = done == std::ssize(results_);
    progress_->setText(is_whole ? tr("Runs: %1").arg(done) : tr("%1 of %2 runs done").arg(done).arg(results_.size()));
    stop_->setText(sweep_.is_running() ? tr("Cancel") : tr("Run again"));
    stop_->setVisible(!is_whole);
    stage_.headline_changed();
}

void ExploreView::load_point(int index) {
    if (points_.empty()) return;
    const Scenario chosen = points_[index].scenario;
    stage_.document.edit([&](Scenario& scenario) { scenario = chosen; });
}

void ExploreView::show_heat() {
    if (!is_ready()) return;
    const Architecture& arch = plan().gpu.arch;
    const auto [x, y] = heat_axes();
    Chart chart{.x = slider_axis(arch, x), .y = slider_axis(arch, y)};
    const auto cells = [&](Axis axis) { return std::clamp(range_of(arch, axis).most / slider_step(axis), 1, 256) + 1; };
    for (int i = 0; i < cells(x); ++i) {
        std::vector<double>& column = chart.heat.emplace_back();
        for (int j = 0; j < cells(y); ++j) {
            const Demand there = demand_at({chart.x.most * i / (cells(x) - 1), chart.y.most * j / (cells(y) - 1)});
            column.push_back(share(blocks_per_sm(arch, there) * divide_up<std::int64_t>(there.block.count(), warp_size),
                                   arch.warp_slots()));
        }
    }
    const QPointF here(std::min(plotted(x, value_on(x, launch().demand)), chart.x.most),
                       std::min(plotted(y, value_on(y, launch().demand)), chart.y.most));
    heat_->show_chart(std::move(chart));
    heat_->set_marker(here);
}

void ExploreView::export_csv() {
    const QString path = QFileDialog::getSaveFileName(this, tr("Export the sweep"), "sweep.csv", tr("CSV (*.csv)"));
    if (path.isEmpty()) return;
    const auto written = write_file(path, QByteArray::fromStdString(sweep_csv(points_, results_)));
    progress_->setText(written ? tr("Exported.") : Messages::cause(written.error()));
}

Headline ExploreView::headline() const {
    if (problem_) return {tr("No times for this launch"), Messages::cause(*problem_)};
    const auto best = fastest(results_);
    if (!best)
        return {sweep_.is_running() ? tr("Running the launches…") : tr("No launch has finished"),
                tr("Times are the model's, for optimized code.")};
    const SweepPoint& winner = points_[*best];
    const QStringList subjects{tr("Blocks of %1 are fastest, at %2 occupancy"),
                               tr("Blocks of %1 are fastest, at %2 occupancy"),
                               tr("A cap of %1 per SM is fastest, at %2 occupancy")};
    std::optional<double> fullest;
    const double most = std::ranges::max(points_, {}, &SweepPoint::occupancy).occupancy;
    for (int i = 0; i < count_of(points_); ++i) {
        if (points_[i].occupancy == most && results_[i] && results_[i]->has_time())
            fullest = std::min(fullest.value_or(1e300), results_[i]->time_us);
    }
    const double slower = share(fullest.value_or(0), results_[*best]->time_us);
    const QString verdict = slower > 1.02 ? tr("The fullest is not the fastest: at %1 the best takes %2× as long.")
                                                    .arg(percent(most), decimal(slower, 2)) +
                                                ' '
                                          : QString();
    return {subjects[over_->currentIndex()].arg(label_of(winner), percent(winner.occupancy)),
            verdict + tr("Times are the model's, for optimized code.")};
}

}  // namespace warpglass
