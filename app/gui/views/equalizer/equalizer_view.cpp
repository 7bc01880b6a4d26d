#include "app/gui/views/equalizer/equalizer_view.h"

#include <QTabWidget>
#include <algorithm>

#include "app/common/qt_text.h"
#include "app/gui/views/equalizer/action_table.h"
#include "app/gui/views/equalizer/epoch_plots.h"
#include "app/gui/widgets/controls.h"
#include "core/simulation/simulate.h"
#include "core/trace/queries.h"

namespace warpglass {
namespace {

Scenario without_policy(Scenario scenario) {
    const int epoch = scenario.epoch_cycles();
    scenario.policy = Policy::None;
    scenario.start_blocks.reset();
    scenario.equalizer = {.epoch = epoch};
    scenario.dyncta = {};
    return scenario;
}

/// A run that a fault cut short is nothing to compare with.
Run whole_run(const Scenario& scenario, const Observer& observer) {
    Run run = value_or_reject(simulate(scenario, {}, observer));
    if (run.fault) reject(problem(ProblemKind::NotTimed));
    run.launches.clear();  // its buffers are of no use here
    return run;
}

}  // namespace

EqualizerView::EqualizerView(Stage& stage)
    : View(stage),
      loop_(stage),
      loop_canvas_(pane(tr("The policy's loop"), tr("Count, decide, adjust blocks, vote, and the new operating point"),
                        [this](Painter& painter) { loop_.draw(painter); })),
      plots_(new EpochPlots(stage)),
      actions_(new ActionTablePane(stage)),
      pages_(new QTabWidget),
      footnote_(make_label({}, "note")),
      baseline_(add_batch<Run>([this] { show_comparisons(); })),
      capped_times_(add_batch<double>([this] { footnote_->setText(footnote()); })) {
    loop_canvas_->setObjectName("loop");
    pages_->setObjectName("epochs");
    pages_->addTab(plots_, tr("By epoch"));
    pages_->addTab(actions_, tr("Actions"));
    pages_->setCornerWidget(extra(footnote_));
    fill(*this, stack(Qt::Vertical, {{extra(loop_canvas_), 0}, {pages_, 1}}, 2));
}

void EqualizerView::refresh() {
    if (!is_ready()) return;
    request_comparisons();
    show_comparisons();
    follow_cursor();
}

/// On a short screen the loop gives up a little height to the plots.
void EqualizerView::resizeEvent(QResizeEvent* /*event*/) {
    loop_canvas_->setFixedHeight(std::clamp(height() * 43 / 100, stage_.look.scaled(198), stage_.look.scaled(226)));
}

std::string EqualizerView::page() const { return pages_->currentWidget() == actions_ ? "actions" : ""; }

void EqualizerView::show_page(const std::string& name) {
    if (name == "actions") {
        pages_->setCurrentWidget(actions_);
    } else {
        pages_->setCurrentWidget(plots_);
    }
}

void EqualizerView::request_comparisons() {
    const Plan& plan = *stage_.run().plan;
    Scenario plain = without_policy(plan.scenario);
    baseline_.request("whole run", {plain}, whole_run);
    std::vector<Scenario> capped;
    for (int blocks = 1; blocks < plan.block_limit(); ++blocks) {
        plain.max_blocks = blocks;
        capped.push_back(plain);
    }
    capped_times_.request("time of a whole run", std::move(capped), [](const Scenario& each, const Observer& observer) {
        return whole_run(each, observer).time_us;
    });
}

void EqualizerView::show_comparisons() {
    if (!is_ready()) return;
    plots_->show_run(baseline_.value(), is_compact() ? 2 : 3);
    footnote_->setText(footnote());
    stage_.headline_changed();
}

QString EqualizerView::footnote() const {
    if (!is_ready()) return {};
    const Run& run = stage_.run();
    QString note = tr("Epochs of %1 cycles. Dashed: no policy.").arg(grouped(run.plan->scenario.epoch_cycles()));
    const Run* baseline = baseline_.value();
    if (baseline == nullptr) return note;
    if (run.is_over) note += ' ' + tr("Whole run: %1× as fast.").arg(decimal(share(baseline->time_us, run.time_us), 2));

    int best_blocks = run.plan->block_limit();
    double best_time = baseline->time_us;
    for (int i = 0; i < capped_times_.size(); ++i) {
        const double* time = capped_times_.value(i);
        if (time == nullptr) return note;
        if (*time >= best_time) continue;
        best_blocks = i + 1;
        best_time = *time;
    }
    const QString speed = decimal(share(baseline->time_us, best_time), 2);
    return note + ' ' + tr("Best fixed block count: %1, at %2×.").arg(best_blocks).arg(speed);
}

void EqualizerView::follow_cursor() {
    if (!is_ready()) return;
    const Scenario& scenario = stage_.run().plan->scenario;
    const bool goes_by_stages = stage_.shared_cycles == 0 && loop_.epoch_count() > 0;
    const double epochs = goes_by_stages ? stage_.position / stages_per_epoch : stage_.cycle / scenario.epoch_cycles();
    plots_->set_cursor(stage_.look.has_motion() ? epochs : std::ceil(epochs));
    loop_canvas_->update();
    std::optional<Diagnosis> current;
    if (is_equalizer(scenario.policy) && loop_.epoch_count() > 0) current = loop_.sm().diagnosis;
    actions_->show_actions(scenario, current);
}

QString EqualizerView::gain() const {
    if (baseline_.is_running()) return tr("Running the same launch with no policy, to compare…");
    // While an epoch is being counted, only those before it are over.
    const int last_ended = loop_.epoch_index() - (loop_.lit_stage() == counting_stage ? 1 : 0);
    if (baseline_.value() == nullptr || last_ended < 0) return {};
    const Epoch& epoch = stage_.run().epochs[last_ended];
    const std::optional<Progress> plain = progress_at(*baseline_.value(), epoch.instructions);
    if (!plain || plain->time_us == 0) return {};
    return tr("So far %1× as fast as with no policy, on %2 of its energy.")
        .arg(decimal(plain->time_us / epoch.time_us, 2),
             brief(100 * share(epoch.energy_uj, plain->energy_uj), 0) + '%');
}

QString EqualizerView::deed() const {
    if (loop_.lit_stage() < adjusting_stage) return {};
    const SmEpoch& sm = loop_.sm();
    if (sm.next_target < sm.target) return tr("%1 pauses a block");
    if (sm.next_target > sm.target) return tr("%1 adds a block");
    if (loop_.lit_stage() < voting_stage) return {};
    const Clocks& was = loop_.epoch().clocks;
    const Clocks& next = loop_.epoch().next_clocks;
    if (next.memory > was.memory) return tr("%1 raises the memory clock");
    if (next.memory < was.memory) return tr("%1 lowers the memory clock");
    if (next.core > was.core) return tr("%1 raises the core clock");
    if (next.core < was.core) return tr("%1 lowers the core clock");
    const int asked = sm.target + sm.action.blocks;
    const bool could_follow = asked != sm.target && asked > 0 && asked <= stage_.run().plan->block_limit();
    return could_follow ? tr("%1 waits to be sure") : tr("%1 holds its course");
}

QString EqualizerView::remark() const {
    if (!loop_.overruling().isEmpty()) return loop_.overruling();
    if (stage_.run().plan->block_limit() == 1)
        return tr("An SM holds only one block here, so no rule can pause or add one.");
    return tr("Modelled after a research proposal; times and energy are the model's.");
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
    const QString name = policy == Policy::Dyncta ? tr("DYNCTA") : tr("Equalizer");
    QString title = PolicyText::finding(loop_.sm(), policy);
    if (loop_.lit_stage() == counting_stage)
        title = tr("Epoch %1: %2 counts what each SM's warps do").arg(loop_.epoch_index() + 1).arg(name);
    if (!deed().isEmpty()) title += ": " + deed().arg(name);
    return {title, (gain() + ' ' + remark()).trimmed()};
}

Timeline EqualizerView::timeline() const {
    const Run& run = stage_.run();
    if (loop_.epoch_count() == 0) return {.marks = {0, static_cast<double>(run.cycles)}, .steps_per_second = 0.3};
    Timeline timeline{.marks = {0}, .steps_per_second = 2.2};
    std::vector<double> changes;
    for (const Epoch& epoch : std::span(run.epochs).first(loop_.epoch_count())) {
        // Counting takes the epoch, and the other stages no time.
        timeline.marks.insert(timeline.marks.end(), stages_per_epoch, static_cast<double>(epoch.end));
        const SmEpoch& sm = epoch.sms[stage_.snapshot().sm];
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
        const SmEpoch& sm = epochs[i].sms[stage_.snapshot().sm];
        if (sm.next_target == sm.target) continue;
        position = (i + 1) * stages_per_epoch;
        ++seen;
    }
    return position;
}

}  // namespace warpglass
