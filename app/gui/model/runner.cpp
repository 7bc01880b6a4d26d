#include "app/gui/model/runner.h"

#include <algorithm>

#include "core/driver/parallel.h"
#include "core/simulation/simulate.h"

namespace warpglass {
namespace {

constexpr Cycle replay_margin = 2000;  // so that stepping back from where a replay was asked needs no other
constexpr int spans_per_issue = 6;     // at the most

using Deliver = std::function<void(std::shared_ptr<const Run>)>;

bool has_warp(const Plan& plan, const WarpId& id) {
    if (id.launch < 0 || id.launch >= count_of(plan.launches)) return false;
    const LaunchPlan& launch = plan.launches[id.launch];
    return id.block < launch.grid.count() && id.warp < launch.occupancy.warps_per_block;
}

/// The user keeps their SM and warp for as long as the new plan has them.
void keep_subject(const Snapshot& before, Snapshot& after) {
    if (before.sm < after.plan->gpu.timing.sms) after.sm = before.sm;
    if (!before.plan || !has_warp(*before.plan, before.warp) || !has_warp(*after.plan, before.warp)) return;
    const int launch = before.warp.launch;
    if (before.plan->launches[launch].kernel->name == after.plan->launches[launch].kernel->name)
        after.warp = before.warp;
}

Observer posting(const Job::Link& link, const Deliver& deliver) {
    Observer observer = link.observer();
    observer.publish = [&link, deliver](Run run) {
        link.post([deliver, shared = std::make_shared<const Run>(std::move(run))] { deliver(shared); });
    };
    return observer;
}

}  // namespace

Runner::Runner() {
    for (const Job* job : {&simulation_, &sm_replay_, &warp_replay_}) connect(job, &Job::failed, this, &Runner::fail);
}

void Runner::revise(const SharedSnapshot& old, const std::function<void(Snapshot&)>& change) {
    const Snapshot* replaced = old.get();
    const auto revised = std::make_shared<Snapshot>(*old);
    change(*revised);
    for (SharedSnapshot* role : {&latest_, &planned_, &shown_}) {
        if (role->get() == replaced) *role = revised;
    }
}

void Runner::cancel_all() {
    for (Job* job : {&simulation_, &sm_replay_, &warp_replay_}) job->cancel();
}

void Runner::set_scenario(const Scenario& scenario) {
    if (scenario_ == scenario) return;
    scenario_ = scenario;
    const Snapshot before = awaits_new_run() ? *latest_ : *shown_;
    cancel_all();
    Snapshot next{.compared_with = latest_->compared_with};
    if (Result<Plan> plan = make_plan(scenario)) {
        next.plan = std::make_shared<const Plan>(std::move(*plan));
        next.problem = next.plan->obstacle;
        keep_subject(before, next);
    } else {
        next.problem = plan.error();
    }
    latest_ = std::make_shared<const Snapshot>(std::move(next));
    if (latest_->plan) planned_ = latest_;
    if (!latest_->problem) start_simulation();
    Q_EMIT plan_changed();
}

void Runner::start_simulation() {
    first_watch_ = {.sm = latest_->sm, .warp = latest_->warp};
    share_done_ = std::make_shared<std::atomic<double>>(0);
    clock_.start();
    simulation_.start([this, plan = latest_->plan, watch = first_watch_, done = share_done_](const Job::Link& link) {
        Observer observer = posting(link, [this](const auto& run) { take(run); });
        observer.threads = std::max(1, core_count() - 1);  // one is left for painting
        observer.report_progress = [&](double part) { *done = part; };
        observer.publish(value_or_reject(simulate(plan, watch, observer)));
    });
}

void Runner::fail(const Problem& cause) {
    revise(latest_, [&](Snapshot& snapshot) { snapshot.problem = cause; });
    Q_EMIT updated();
}

void Runner::stop() {
    cancel_all();
    Q_EMIT updated();
}

void Runner::take(const std::shared_ptr<const Run>& run) {
    const bool is_first = !is_current();
    if (is_first) {
        shown_ = latest_;
        sm_watch_.reset();
        follows_by_replay_ = false;
    }
    if (!sm_watch_) last_sm_log_ = run->sm_log;
    revise(shown_, [&](Snapshot& snapshot) {
        snapshot.run = run;
        if (last_sm_log_ && last_sm_log_->sm == snapshot.sm) snapshot.sm_log = last_sm_log_;
        if (!follows_by_replay_ && snapshot.warp == first_watch_.warp) snapshot.warp_log = run->warp_log;
    });
    if (run->fault && !follows_by_replay_) {
        // A fault is best seen from the warp that made it.
        follow({run->fault->launch, run->fault->block_id, run->fault->thread_id / warp_size});
    } else if (is_first && shown_->warp != first_watch_.warp) {
        follow(shown_->warp);
    }
    if (is_first) Q_EMIT run_began();
    Q_EMIT updated();
}

void Runner::replay_for(Job& job, const Watch& watch) {
    replayed_to_ = 0;
    const Deliver take_logs = [this](const std::shared_ptr<const Run>& run) {
        replayed_to_ = run->cycles;
        if (run->sm_log) last_sm_log_ = run->sm_log;
        revise(shown_, [&](Snapshot& snapshot) {
            if (run->sm_log && run->sm_log->sm == snapshot.sm) snapshot.sm_log = run->sm_log;
            if (run->warp_log && run->warp_log->id == snapshot.warp) snapshot.warp_log = run->warp_log;
        });
        Q_EMIT updated();
    };
    job.start([take_logs, plan = shown_->plan, watch](const Job::Link& link) {
        const Observer observer = posting(link, take_logs);
        observer.publish(value_or_reject(replay(plan, watch, observer)));
    });
}

std::optional<Cycle> Runner::replay_progress() const {
    if (!sm_replay_.is_running() && !warp_replay_.is_running()) return std::nullopt;
    return replayed_to_;
}

void Runner::show_sm(int sm) {
    const bool is_for_new_run = awaits_new_run();
    const SharedSnapshot target = is_for_new_run ? latest_ : shown_;
    if (!target->plan || sm < 0 || sm >= target->plan->gpu.timing.sms) return;
    const bool has_log = !is_for_new_run && last_sm_log_ && last_sm_log_->sm == sm;
    revise(target, [&](Snapshot& snapshot) {
        snapshot.sm = sm;
        snapshot.sm_log = has_log ? last_sm_log_ : nullptr;
    });
    Q_EMIT updated();
}

void Runner::need_sm_log_at(Cycle cycle) {
    if (!shown_->run || awaits_new_run()) return;
    const Run& run = *shown_->run;
    const Watch coming = sm_watch_.value_or(first_watch_);
    const SmLog* log = shown_->sm_log.get();
    const bool has_passed =
        log != nullptr && log->from == coming.from && log->is_full && cycle >= log->to && log->to < run.cycles;
    if (coming.sm == shown_->sm && coming.from <= cycle && !has_passed) return;
    // From the start when that will reach, so that the whole run can be seen.
    const std::int64_t spans = run.sms[shown_->sm].states[WarpState::Issued] * spans_per_issue;
    const bool all_fits = spans < Watch{}.most_spans && !has_passed;
    sm_watch_ = Watch{.sm = shown_->sm, .from = all_fits ? 0 : std::max<Cycle>(0, cycle - replay_margin)};
    replay_for(sm_replay_, *sm_watch_);
}

void Runner::follow(WarpId warp, Cycle from) {
    if (awaits_new_run()) {
        if (has_warp(*latest_->plan, warp)) revise(latest_, [&](Snapshot& snapshot) { snapshot.warp = warp; });
        return;
    }
    if (!shown_->run || !has_warp(*shown_->plan, warp)) return;
    const bool has_its_start = warp == shown_->warp && shown_->warp_log && shown_->warp_log->skipped == 0;
    if (from == 0 && has_its_start) return;
    revise(shown_, [&](Snapshot& snapshot) {
        if (snapshot.warp != warp) snapshot.warp_log.reset();
        snapshot.warp = warp;
    });
    follows_by_replay_ = true;
    replay_for(warp_replay_, {.warp = warp, .from = from});
    Q_EMIT updated();
}

void Runner::compare_with(const std::shared_ptr<const Run>& other) {
    for (const SharedSnapshot* role : {&latest_, &planned_, &shown_}) {
        if ((*role)->compared_with != other) revise(*role, [&](Snapshot& snapshot) { snapshot.compared_with = other; });
    }
}

}  // namespace warpglass
