#include "app/gui/views/equalizer/equalizer_view.h"

#include <QGridLayout>
#include <QTabWidget>
#include <algorithm>

#include "app/common/qt_text.h"
#include "app/gui/views/equalizer/policy_text.h"
#include "app/gui/widgets/controls.h"
#include "core/simulation/simulate.h"
#include "core/trace/queries.h"

namespace warpglass {
namespace {

/// A figure of an epoch, given the one before it.
using Figure = std::function<double(const Epoch&, const Epoch&)>;

Series series_of(const Run& run, double epoch_cycles, const Figure& figure, const QColor& color, Series::Style style,
                 const QString& name = {}) {
    Series series{.color = color, .style = style, .name = name};
    const Epoch start;
    const Epoch* before = &start;
    for (const Epoch& epoch : run.epochs) {
        series.points.emplace_back(static_cast<double>(epoch.start) / epoch_cycles,
                                   figure(epoch, *std::exchange(before, &epoch)));
    }
    if (!run.epochs.empty())
        series.points.emplace_back(static_cast<double>(before->end) / epoch_cycles, series.points.back().y());
    return series;
}

}  // namespace

EqualizerView::EqualizerView(Stage& stage)
    : View(stage), loop_(stage), actions_(stage), pages_(new QTabWidget), footnote_(make_label({}, "note")) {
    loop_canvas_ = pane(tr("The policy's loop"), tr("Count, decide, adjust blocks, vote, and the new operating point"),
                        [this](Painter& painter) { loop_.draw(painter); });

    action_canvas_ =
        pane(tr("Actions"), tr("What Equalizer does for each class of kernel and each goal"), [this](Painter& painter) {
            const bool has_diagnosis = is_equalizer(stage_.run().plan->scenario.policy) && loop_.epoch_count() > 0;
            actions_.draw(painter, has_diagnosis ? std::optional(loop_.sm().diagnosis) : std::nullopt);
        });
    auto* plots = new QWidget;
    new QGridLayout(plots);
    plots->layout()->setContentsMargins(0, 4, 0, 0);
    plots->layout()->setSpacing(2);
    for (Plot*& plot : plots_) {
        plot = new Plot(stage.look, tr("A plot by epoch"));
        plot->on_click = [this](QPointF at) { stage_.seek((std::floor(at.x()) + 1) * stages_per_epoch); };
    }
    pages_->addTab(plots, tr("By epoch"));
    pages_->addTab(action_canvas_, tr("Actions"));
    pages_->setCornerWidget(extra(footnote_));
    fill(*this, stack(Qt::Vertical, {{extra(loop_canvas_), 0}, {pages_, 1}}, 2));
}

void EqualizerView::refresh() {
    auto* grid = static_cast<QGridLayout*>(pages_->widget(0)->layout());
    const int columns = is_compact() ? 2 : 3;
    for (int i = 0; i < count_of(plots_); ++i) grid->addWidget(plots_[i], i / columns, i % columns);
    if (!is_ready()) return;
    start_comparisons();
    plot();
    follow_cursor();
}

/// On a short screen the loop gives up a little height to the plots.
void EqualizerView::resizeEvent(QResizeEvent* /*event*/) {
    loop_canvas_->setFixedHeight(std::clamp(height() * 43 / 100, stage_.look.scaled(198), stage_.look.scaled(226)));
}

void EqualizerView::leave() {
    if (comparisons_.is_running()) compared_.reset();
    comparisons_.cancel();
}

std::string EqualizerView::page() const { return pages_->currentIndex() == 0 ? "" : "actions"; }

void EqualizerView::show_page(const std::string& name) { pages_->setCurrentIndex(name == "actions" ? 1 : 0); }

void EqualizerView::start_comparisons() {
    const Plan& plan = *stage_.run().plan;
    Scenario plain = plan.scenario;
    plain.policy = Policy::None;
    plain.start_blocks.reset();
    plain.equalizer = {.epoch = plan.scenario.epoch_cycles()};
    plain.dyncta = {};
    if (compared_ == plain) return;
    compared_ = plain;
    baseline_.reset();
    best_fixed_.reset();
    comparisons_.start([this, plain, limit = plan.block_limit()](const Job::Link& link) mutable {
        FixedCount best;
        for (int blocks = limit; blocks > 0; --blocks) {
            plain.max_blocks = blocks;
            Result<Run> run = simulate(plain, {}, link.observer());
            if (!run || run->fault) return;
            if (blocks == limit || run->time_us < best.time_us) best = {blocks, run->time_us};
            if (blocks < limit) continue;
            run->launches.clear();  // its buffers are of no use here
            link.post([this, shared = std::make_shared<const Run>(std::move(*run))] {
                baseline_ = shared;
                plot();
                stage_.headline_changed();
            });
        }
        link.post([this, best] {
            best_fixed_ = best;
            plot();
        });
    });
}

void EqualizerView::plot() {
    using enum Series::Style;
    const Run& run = stage_.run();
    const Look& look = stage_.look;
    const double epoch_cycles = run.plan->scenario.epoch_cycles();
    const Cycle longest = std::max({run.cycles, baseline_ ? baseline_->cycles : 0, stage_.shared_cycles, Cycle{1}});
    const auto show = [&](int index, const QString& title, std::vector<Series> series,
                          const std::optional<PlotAxis>& y = {}) {
        double highest = 1;
        for (const Series& each : series) {
            for (const QPointF& point : each.points) highest = std::max(highest, point.y());
        }
        plots_[index]->setAccessibleName(title);
        PlotAxis epochs{{}, 0, static_cast<double>(longest) / epoch_cycles};
        epochs.is_labelled = index >= (is_compact() ? 4 : 3);  // the bottom row speaks for all
        plots_[index]->show_chart({title, epochs, y.value_or(PlotAxis{{}, 0, highest}), {}, std::move(series)});
    };
    const auto against_baseline = [&](const Figure& figure, int color) {
        std::vector<Series> series;
        if (baseline_) series.push_back(series_of(*baseline_, epoch_cycles, figure, look.colors().muted, DashedSteps));
        series.push_back(series_of(run, epoch_cycles, figure, Look::series(color), Steps));
        return series;
    };
    const auto counter = [&](auto read, WarpState color, const QString& name, Series::Style style = Steps) {
        return series_of(
            run, epoch_cycles, [read](const Epoch& epoch, const Epoch&) { return read(epoch); }, look.state(color),
            style, name);
    };
    if (run.plan->scenario.policy == Policy::Dyncta) {
        show(0, tr("Cycles"),
             {counter([](const Epoch& e) { return e.delays.idle; }, WarpState::Fetch, tr("idle"), DottedSteps),
              counter([](const Epoch& e) { return e.delays.memory_delay; }, WarpState::Throttled, tr("memory delay"))});
    } else {
        show(0, tr("Warps"),
             {counter([](const Epoch& e) { return e.counters.active; }, WarpState::Fetch, tr("active")),
              counter([](const Epoch& e) { return e.counters.waiting; }, WarpState::Memory, tr("waiting")),
              counter([](const Epoch& e) { return e.counters.ready_for_alu; }, WarpState::Issued, tr("ALU"),
                      DottedSteps),
              counter([](const Epoch& e) { return e.counters.ready_for_memory; }, WarpState::Throttled, tr("memory"))});
    }
    const auto clock_axis = [&](double nominal) {
        const double step = std::max(0.01, run.plan->scenario.equalizer.clock_step);
        PlotAxis axis{{}, 100 * nominal * (1 - step * 1.2), 100 * nominal * (1 + step * 1.1)};
        for (const int level : {-1, 0, 1})
            axis.ticks[100 * nominal * (1 + level * step)] = brief(100 * nominal * (1 + level * step), 0);
        return axis;
    };
    show(1, tr("Block target per SM"), against_baseline([](const Epoch& e, const Epoch&) { return e.blocks; }, 2));
    show(2, tr("Instructions per ns"),
         against_baseline(
             [](const Epoch& e, const Epoch& b) {
                 return share(e.instructions - b.instructions, 1000 * (e.time_us - b.time_us));
             },
             5));
    show(3, tr("Core clock, %"), against_baseline([](const Epoch& e, const Epoch&) { return 100 * e.clocks.core; }, 0),
         clock_axis(run.plan->scenario.core_clock));
    show(4, tr("Memory clock, %"),
         against_baseline([](const Epoch& e, const Epoch&) { return 100 * e.clocks.memory; }, 0),
         clock_axis(run.plan->scenario.mem_clock));
    show(5, tr("Model energy so far, mJ"),
         against_baseline([](const Epoch& e, const Epoch&) { return e.energy_uj / 1000; }, 3));

    QString note = tr("Epochs of %1 cycles. Dashed: no policy.").arg(grouped(run.plan->scenario.epoch_cycles()));
    if (baseline_ && run.is_over)
        note += ' ' + tr("Whole run: %1× as fast.").arg(decimal(share(baseline_->time_us, run.time_us), 2));
    if (baseline_ && best_fixed_)
        note += ' ' + tr("Best fixed block count: %1, at %2×.")
                          .arg(best_fixed_->blocks)
                          .arg(decimal(share(baseline_->time_us, best_fixed_->time_us), 2));
    footnote_->setText(note);
}

void EqualizerView::follow_cursor() {
    if (!is_ready()) return;
    const bool goes_by_stages = stage_.shared_cycles == 0 && loop_.epoch_count() > 0;
    const double epochs =
        goes_by_stages ? stage_.position / stages_per_epoch : stage_.cycle / stage_.run().plan->scenario.epoch_cycles();
    for (Plot* plot : plots_) plot->set_cursor(stage_.look.has_motion() ? epochs : std::ceil(epochs));
    loop_canvas_->update();
    action_canvas_->update();
}

QString EqualizerView::gain() const {
    const Epoch& epoch = loop_.epoch();
    const auto plain = baseline_ ? progress_at(*baseline_, epoch.instructions) : std::nullopt;
    if (!plain || plain->time_us == 0)
        return comparisons_.is_running() ? tr("Running the same launch with no policy, to compare…") : QString();
    return tr("So far %1× as fast as with no policy, on %2 of its energy.")
        .arg(decimal(plain->time_us / epoch.time_us, 2),
             brief(100 * share(epoch.energy_uj, plain->energy_uj), 0) + '%');
}

Headline EqualizerView::headline() const {
    const Plan& plan = *stage_.run().plan;
    const Policy policy = plan.scenario.policy;
    if (policy == Policy::None) return {tr("No policy is running"), tr("Choose one to see it tune this launch."), true};
    if (loop_.epoch_count() == 0) {
        if (!stage_.run().is_over) return {tr("Simulating the first epoch…"), {}};
        return {tr("The run ends before the first epoch does"),
                tr("An epoch is %1 cycles, so the policy never acts. A larger problem would last longer.")
                    .arg(grouped(plan.scenario.epoch_cycles())),
                true};
    }
    const SmEpoch& sm = loop_.sm();
    const Epoch& epoch = loop_.epoch();
    QString act = tr("%1 holds its course");
    if (sm.action.blocks != 0 && sm.target + sm.action.blocks > 0 && sm.target + sm.action.blocks <= plan.block_limit())
        act = tr("%1 waits to be sure");
    if (epoch.next_clocks.core != epoch.clocks.core)
        act = epoch.next_clocks.core > epoch.clocks.core ? tr("%1 raises the core clock")
                                                         : tr("%1 lowers the core clock");
    if (epoch.next_clocks.memory != epoch.clocks.memory)
        act = epoch.next_clocks.memory > epoch.clocks.memory ? tr("%1 raises the memory clock")
                                                             : tr("%1 lowers the memory clock");
    if (sm.next_target != sm.target) act = sm.next_target < sm.target ? tr("%1 pauses a block") : tr("%1 adds a block");
    const QString limit = plan.block_limit() == 1
                              ? tr("An SM holds only one block here, so no rule can pause or add one.")
                              : tr("Modelled after a research proposal; times and energy are the model's.");
    return {PolicyText::finding(sm, policy) + ": " + act.arg(policy == Policy::Dyncta ? tr("DYNCTA") : tr("Equalizer")),
            (gain() + ' ' + limit).trimmed()};
}

Timeline EqualizerView::timeline() const {
    const Run& run = stage_.run();
    if (loop_.epoch_count() == 0) return {.marks = {0, static_cast<double>(run.cycles)}, .steps_per_second = 0.3};
    Timeline timeline{.marks = {0}, .steps_per_second = 2.2};
    std::vector<double> changes;
    for (const Epoch& epoch : std::span(run.epochs).first(loop_.epoch_count())) {
        // Counting takes the epoch, and the other stages no time.
        timeline.marks.insert(timeline.marks.end(), stages_per_epoch, static_cast<double>(epoch.end));
        const SmEpoch& sm = epoch.sms[stage_.runner.sm()];
        if (sm.next_target != sm.target || epoch.next_clocks != epoch.clocks) changes.push_back(timeline.length());
    }
    timeline.next_event = [changes, end = timeline.length()](double from) {
        const auto next = std::ranges::upper_bound(changes, from);
        return next == changes.end() ? end : *next;
    };
    timeline.haste = [next = timeline.next_event](double at) { return next(at) - at > stages_per_epoch ? 2.0 : 0.8; };
    return timeline;
}

QString EqualizerView::position_label() const {
    return loop_.epoch_count() == 0 ? cycle_label()
                                    : tr("epoch %1 of %2").arg(loop_.epoch_index() + 1).arg(loop_.epoch_count());
}

double EqualizerView::telling_position() const {
    const std::span epochs = std::span(stage_.run().epochs).first(loop_.epoch_count());
    double position = count_of(epochs) * stages_per_epoch;
    for (int i = 0, seen = 0; i < count_of(epochs) && seen < 3; ++i) {
        const SmEpoch& sm = epochs[i].sms[stage_.runner.sm()];
        if (sm.next_target == sm.target) continue;
        position = (i + 1) * stages_per_epoch;
        ++seen;
    }
    return position;
}

}  // namespace warpglass
