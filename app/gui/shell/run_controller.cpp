#include "app/gui/shell/run_controller.h"

#include "app/common/qt_text.h"
#include "app/common/time_left.h"

namespace warpglass {

RunController::RunController(AppState& app_state)
    : look_(app_state.look),
      document_(app_state.document),
      runner_(app_state.runner),
      playback_(app_state.playback),
      tab_(document_.tab()) {
    pane_ = std::make_unique<ViewPane>(look_, document_, runner_, app_state.extra_runs, app_state.program,
                                       [this](double position) { seek_in(*pane_, position); });
    pane_->stage().show_moment = [this](const Moment& moment, const QString& sentence) {
        go_to_moment(moment);
        Q_EMIT moment_shown(sentence);
    };
    connect(&document_, &Document::changed, this, &RunController::follow_document);
    connect(&runner_, &Runner::plan_changed, this, &RunController::refresh);
    connect(&runner_, &Runner::updated, this, &RunController::refresh);
    connect(&app_state.program, &ProgramSession::changed, this, &RunController::refresh);
    // Work can end with nothing to announce, and its Stop button must go then too.
    status_due_.setSingleShot(true);
    status_due_.setInterval(250);
    connect(&status_due_, &QTimer::timeout, this, &RunController::move_cursor);
    connect(&playback_, &Playback::moved, this, &RunController::move_cursor);
    // A new run plays from its start. Paused, it shows something better than an empty chip.
    const auto start_over = [this] {
        // Cycles mean the same in the next run, so a paused Scheduling view keeps its place.
        const bool keeps_place = tab_ == Tab::Scheduling && !playback_.is_playing() && pane_->stage().position > 0;
        if (!wanted_)
            wanted_ = Viewpoint{.cursor = keeps_place ? std::optional(pane_->stage().position) : std::nullopt};
        placed_at_.reset();
        refresh();
    };
    connect(&runner_, &Runner::run_began, this, start_over);
    connect(&document_, &Document::held_changed, this, start_over);
    playback_.set_eased(look_.has_motion());
    connect(&look_, &Look::changed, this, [this] {
        playback_.set_eased(look_.has_motion());
        refresh();
    });
}

void RunController::follow_document() {
    const bool switches_tab = tab_ != document_.tab();
    tab_ = document_.tab();
    wanted_cycle_.reset();
    const double cycle = pane_->stage().cycle;
    if (switches_tab) pane_->show_tab(tab_);
    if (switches_tab && comparison_) comparison_->pane().show_tab(tab_);
    const auto old_plan = runner_.latest().plan;
    runner_.set_scenario(document_.scenario());
    if (runner_.latest().plan == old_plan) refresh();
    if (!switches_tab) return;
    if (wanted_) wanted_->cursor.reset();  // it counts another view's steps
    const double same_moment = pane_->timeline().position_of(cycle);
    seek_in(*pane_, same_moment < pane_->timeline().length() || !playback_.is_playing() ? std::floor(same_moment) : 0);
}

void RunController::refresh() {
    if (comparison_) comparison_->exchange_runs();
    pane_->refresh();
    if (comparison_) comparison_->pane().refresh();
    const bool is_whole = !runner_.is_simulating() || (runner_.is_current() && runner_.latest().run->is_over);
    playback_.set_timeline(comparison_ ? comparison_->timeline(tab_) : pane_->timeline(), is_whole);
    if (runner_.latest().problem) wanted_.reset();
    if (wanted_ && runner_.is_current()) approach_wanted(is_whole);
    if (wanted_cycle_ && runner_.is_current()) approach_moment();
}

void RunController::go_to_moment(const Moment& moment) {
    // A warp's log holds only so many steps, so one that is far along is recorded from shortly before.
    constexpr Cycle lead_in = 5000;
    document_.keep();
    document_.set_tab(Tab::Divergence);
    playback_.set_playing(false);
    wanted_.reset();
    runner_.follow(moment.warp, std::max<Cycle>(0, moment.cycle - lead_in));
    wanted_cycle_ = moment.cycle;
    refresh();
}

void RunController::approach_moment() {
    const Timeline& timeline = pane_->timeline();
    const auto cycle = static_cast<double>(*wanted_cycle_);
    const bool reaches = timeline.cycle_at(0) <= cycle && cycle <= timeline.cycle_at(timeline.length());
    if (!pane_->view().is_ready() || !reaches) return;
    wanted_cycle_.reset();
    wanted_.reset();
    seek_in(*pane_, std::floor(timeline.position_of(cycle)));
}

void RunController::approach_wanted(bool is_whole) {
    if (wants_other_subject_) {
        wants_other_subject_ = false;
        const Viewpoint wanted = *wanted_;
        if (wanted.warp != runner_.latest().warp && runner_.latest().fault() == nullptr) runner_.follow(wanted.warp);
        runner_.show_sm(wanted.sm);
    }
    if (placed_at_ && playback_.position() != *placed_at_) wanted_.reset();  // the user has taken over
    if (!wanted_ || !pane_->view().is_ready()) return;
    const bool is_free = !wanted_->cursor && !playback_.is_playing();
    const double position = is_free ? pane_->view().telling_position() : wanted_->cursor.value_or(0);
    const bool is_there = is_whole || (!is_free && position <= pane_->timeline().length());
    if (is_there) wanted_.reset();
    seek_in(*pane_, position);
    placed_at_ = is_there || playback_.is_playing() ? std::nullopt : std::optional(playback_.position());
}

Viewpoint RunController::viewpoint() {
    const bool is_paused = !playback_.is_playing();
    return {tab_,
            pane_->view().page(),
            runner_.snapshot().sm,
            runner_.snapshot().warp,
            is_paused ? std::optional(std::round(pane_->stage().position)) : std::nullopt,
            is_paused};
}

void RunController::go_to(const Viewpoint& viewpoint) {
    if (viewpoint.tab) document_.set_tab(*viewpoint.tab);
    pane_->view().show_page(viewpoint.page);
    playback_.set_playing(!viewpoint.is_paused);
    wanted_ = viewpoint;
    wants_other_subject_ = true;
    placed_at_.reset();
    refresh();
}

void RunController::seek_in(ViewPane& pane, double position) {
    playback_.seek(comparison_ ? comparison_->shared_position(pane, position) : position);
}

void RunController::move_cursor() {
    const double position = playback_.position();
    if (comparison_) {
        comparison_->set_cursor(position);
    } else {
        pane_->set_cursor(position, pane_->timeline().cycle_at(position));
    }
    Q_EMIT status_changed();
    if (is_busy()) status_due_.start();
}

void RunController::pin(const std::optional<Scenario>& scenario) {
    comparison_.reset();
    pane_->stage().shared_cycles = 0;
    if (scenario && runner_.latest_planned().plan) {
        document_.keep();
        comparison_ = std::make_unique<Comparison>(look_, *scenario, *pane_,
                                                   [this](double position) { playback_.seek(position); });
        comparison_->pane().show_tab(tab_);
        comparison_->pane().set_compact(true);
        connect(&comparison_->runner(), &Runner::updated, this, &RunController::refresh);
    }
    set_compact(is_compact_);
    playback_.seek(0);
}

void RunController::set_compact(bool is_compact) {
    is_compact_ = is_compact;
    pane_->set_compact(is_compact || comparison_);
    refresh();
}

void RunController::freeze(std::optional<Cycle> cycle) {
    playback_.set_playing(false);
    wanted_.reset();
    if (!pane_->view().is_ready()) return;
    seek_in(*pane_, cycle ? std::floor(pane_->timeline().position_of(static_cast<double>(*cycle)))
                          : pane_->view().telling_position());
}

bool RunController::is_busy() {
    return runner_.is_busy() || pane_->is_busy() ||
           (comparison_ && (comparison_->runner().is_busy() || comparison_->pane().is_busy()));
}

void RunController::stop_work() {
    pane_->stop_work();
    if (comparison_) {
        comparison_->pane().stop_work();
        comparison_->runner().stop();
    }
    runner_.stop();
}

QString RunController::position_label() {
    if (comparison_) return comparison_->position_label(playback_.position());
    return pane_->view().is_ready() ? pane_->view().position_label() : QString();
}

QString RunController::work_label() {
    if (const auto reached = runner_.replay_progress(); reached && *reached < pane_->stage().now()) {
        return tr("Replaying, %1. Stop").arg(brief(100 * share(*reached, pane_->stage().now()), 0) + '%');
    }
    // A short run is over before anyone could stop it.
    constexpr double noticeable_seconds = 0.5;
    const double seconds = runner_.seconds_spent();
    if (seconds < noticeable_seconds) return {};
    if (runner_.is_simulating()) return tr("Simulating: %1. Stop").arg(ProgressText::of(runner_.share_done(), seconds));
    if (const std::optional<double> left = pane_->view().seconds_left(); left > 1)
        return tr("More runs: about %1 left. Stop").arg(ProgressText::duration(*left));
    return pane_->is_busy() ? tr("Simulating. Stop") : QString();
}

}  // namespace warpglass
