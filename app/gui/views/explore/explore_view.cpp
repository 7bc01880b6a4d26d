#include "app/gui/views/explore/explore_view.h"

#include <QComboBox>
#include <QFileDialog>
#include <algorithm>

#include "app/common/files.h"
#include "app/common/gpu_text.h"
#include "app/common/made_up_text.h"
#include "app/common/messages.h"
#include "app/common/qt_text.h"
#include "app/common/values.h"
#include "app/gui/views/explore/gpu_table.h"
#include "app/gui/views/explore/heat_map.h"
#include "app/gui/widgets/controls.h"
#include "core/trace/queries.h"

namespace warpglass {
namespace {

const QString define_page = "define:";

/// A problem is thrown and not returned, so that running out of memory once is not remembered.
SweepResult timed_point(const Scenario& scenario, const Observer& observer) {
    const Run run = value_or_reject(simulate(scenario, {}, observer));
    return {.fault = run.fault,
            .cycles = run.cycles,
            .time_us = run.time_us,
            .energy_uj = run.energy_uj,
            .achieved_occupancy = summarize(run).achieved_occupancy};
}

}  // namespace

ExploreView::ExploreView(Stage& stage)
    : View(stage),
      over_(new QComboBox),
      progress_(make_label({}, "note")),
      trust_(make_label({}, "note", true)),
      times_(new Plot(stage.look, tr("Time and occupancy"))),
      heat_map_(new HeatMap(stage)),
      gpus_(new GpuTable(stage)),
      compiles_(add_batch<DefineSweep>([this] { start_sweep(); })),
      sweep_(add_batch<SweepResult>([this] { show_sweep(); })) {
    QWidget* lower = stack(Qt::Horizontal, {{heat_map_, 1}, {extra(gpus_), 1}}, 16);
    fill(*this, stack(Qt::Vertical, {{make_sweep_pane(), 11}, {lower, 9}}));
}

QWidget* ExploreView::make_sweep_pane() {
    for (const SweepOver over : every<SweepOver>()) over_->addItem(SweepText::name(over), qt(sweep_names[over]));
    over_->setAccessibleName(tr("What to vary"));
    over_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    connect(over_, &QComboBox::currentIndexChanged, this, [this] { start_sweep(); });
    stop_ = make_button({}, "menu", [this] { stop_or_resume(); });
    times_->on_click = [this](QPointF at) { load_point(point_at(at.x())); };
    times_->tip = [this](QPointF at) { return points_.empty() ? QString() : text().tip(point_at(at.x())); };
    QPushButton* save = make_button(tr("Export CSV…"), "menu", [this] { export_csv(); });
    QWidget* row = stack(Qt::Horizontal, {{over_, 0}, {progress_, 1}, {stop_, 0}, {extra(save), 0}});
    QWidget* pane = stack(Qt::Vertical, {{row, 0}, {times_, 1}, {trust_, 0}}, 2);
    pane->setObjectName("sweep");
    return pane;
}

std::string ExploreView::page() const { return over_->currentData().toString().toStdString(); }

void ExploreView::show_page(const std::string& name) {
    if (is_ready()) list_defines();
    over_->setCurrentIndex(std::max(0, over_->findData(qt(name))));
}

void ExploreView::list_defines() {
    const std::vector<SourceFile>& sources = plan().scenario.launches[stage_.launch_in(plan())].program->text().sources;
    defines_.clear();
    if (!sources.empty()) defines_ = numeric_defines(sources.front());
    const QSignalBlocker quiet(over_);
    const QVariant chosen = over_->currentData();
    while (over_->count() > count_of(every<SweepOver>())) over_->removeItem(over_->count() - 1);
    for (const Define& define : defines_)
        over_->addItem(tr("Over #define %1").arg(qt(define.name)), define_page + qt(define.name));
    over_->setCurrentIndex(std::max(0, over_->findData(chosen)));
}

std::optional<Define> ExploreView::chosen_define() const {
    for (const Define& define : defines_) {
        if (over_->currentData() == define_page + qt(define.name)) return define;
    }
    return std::nullopt;
}

SweepOver ExploreView::over() const { return spelled(sweep_names, page()).value_or(SweepOver::Block); }

int ExploreView::point_at(double x) const { return std::max(0, std::min(qRound(x), count_of(points_) - 1)); }

void ExploreView::refresh() {
    if (!is_ready()) return;
    const std::pair launch{stage_.planned().plan, stage_.launch_in(plan())};
    if (launch != shown_launch_) {
        shown_launch_ = launch;
        list_defines();
        heat_map_->refresh();
        gpus_->show_launch(plan(), launch.second);
    }
    if (!stage_.document.is_held()) start_sweep();
}

Result<std::vector<SweepPoint>> ExploreView::wanted_points() {
    Scenario scenario = plan().scenario;
    const int index = stage_.launch_in(plan());
    scenario.launches[index].build = Build::Optimized;
    const std::optional<Define> define = chosen_define();
    if (!define) {
        compiles_.clear();
        return sweep_points(scenario, index, over());
    }
    const std::string kind = "values of " + define->name + " in launch " + std::to_string(index);
    compiles_.request(kind, {scenario}, [index, define = *define](const Scenario& each, const Observer& observer) {
        return sweep_over_define(each, index, define, [&] { return !observer.should_continue(0); });
    });
    if (compiles_.problem(0) != nullptr) return failure(*compiles_.problem(0));
    if (compiles_.value() == nullptr) return std::vector<SweepPoint>();
    return compiles_.value()->points;
}

QString ExploreView::footnote() const {
    if (!is_ready()) return {};
    QStringList notes{MadeUpText::label(plan().scenario), GpuText::trust(plan().gpu)};
    const DefineSweep* sweep = compiles_.value();
    if (sweep != nullptr) {
        notes << (sweep->moves_block ? tr("The block follows the macro.") : tr("The launch stays as it is."));
        notes << tr("Check that each value does the same work.");
        for (const int value : sweep->uncompiled_values) notes << tr("It does not compile with %1.").arg(value);
    }
    return notes.join(' ').trimmed();
}

void ExploreView::start_sweep() {
    if (!is_ready()) return;
    shown_over_ = over();
    const Result<std::vector<SweepPoint>> wanted = wanted_points();
    problem_.reset();
    if (!wanted) problem_ = wanted.error();
    points_ = wanted.value_or(std::vector<SweepPoint>());
    std::vector<Scenario> scenarios;
    for (const SweepPoint& point : points_) scenarios.push_back(point.scenario);
    sweep_.request("sweep point", std::move(scenarios), timed_point);
    show_sweep();
}

void ExploreView::stop_work() {
    View::stop_work();
    show_sweep();
}

void ExploreView::stop_or_resume() {
    if (sweep_.is_running()) return stop_work();
    sweep_.resume();
    show_sweep();
}

void ExploreView::show_sweep() {
    results_.assign(points_.size(), std::nullopt);
    for (int i = 0; i < std::min(count_of(points_), sweep_.size()); ++i) {
        if (sweep_.value(i) != nullptr) results_[i] = *sweep_.value(i);
        if (sweep_.problem(i) != nullptr) results_[i] = SweepResult{.problem = *sweep_.problem(i)};
    }
    times_->show_chart(text().chart(stage_.look, is_compact() ? 8 : 16));

    const int done = sweep_.done();
    const bool is_whole = done == count_of(points_);
    progress_->setText(is_whole ? tr("Runs: %1").arg(done) : tr("%1 of %2 runs done").arg(done).arg(points_.size()));
    stop_->setText(sweep_.is_running() ? tr("Cancel") : tr("Go on"));
    stop_->setVisible(!is_whole);
    trust_->setText(footnote());
    stage_.headline_changed();
}

void ExploreView::load_point(int index) {
    if (points_.empty()) return;
    const Scenario chosen = points_[index].scenario;
    stage_.document.edit([&](Scenario& scenario) { scenario = chosen; });
}

void ExploreView::export_csv() {
    const QString path = QFileDialog::getSaveFileName(this, tr("Export the sweep"), "sweep.csv", tr("CSV (*.csv)"));
    if (path.isEmpty()) return;
    const auto written = write_file(path, QByteArray::fromStdString(sweep_csv(points_, results_)));
    progress_->setText(written ? tr("Exported.") : Messages::cause(written.error()));
}

Headline ExploreView::headline() const {
    if (compiles_.is_running()) return {tr("Compiling with each value…"), {}};
    if (problem_) return {tr("No times for this launch"), Messages::cause(*problem_)};
    return text().headline(sweep_.is_running());
}

}  // namespace warpglass
