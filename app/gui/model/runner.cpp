#include "app/gui/model/runner.h"

#include "core/simulation/simulate.h"

namespace warpglass {
namespace {

constexpr Cycle replay_margin = 2000;  // so that stepping back from where a replay was asked needs no other

using Deliver = std::function<void(std::shared_ptr<const Run>)>;

bool has_warp(const Plan& plan, const WarpId& id) {
    return id.launch < count_of(plan.launches) && id.block < plan.launches[id.launch].grid.count() &&
           id.warp < plan.launches[id.launch].occupancy.warps_per_block;
}

Observer posting(const Job::Link& link, const Deliver& deliver) {
    return {link.observer().should_continue, [&link, deliver](Run run) {
                link.post([deliver, shared = std::make_shared<const Run>(std::move(run))] { deliver(shared); });
            }};
}

}  // namespace

void Runner::set_scenario(const Scenario& scenario) {
    if (scenario_ == scenario) return;
    scenario_ = scenario;
    for (Job* job : {&simulation_, &sm_replay_, &warp_replay_}) job->cancel();
    Result<Plan> plan = make_plan(scenario);
    problem_ = plan ? plan->obstacle : plan.error();
    if (plan) plan_ = std::make_shared<const Plan>(std::move(*plan));
    if (!problem_) {
        const bool is_same_kernel =
            has_warp(*plan_, warp_) && run_ && warp_.launch < count_of(run_->launches) &&
            run_->plan->launches[warp_.launch].kernel->name == plan_->launches[warp_.launch].kernel->name;
        first_watch_ = {.sm = sm_ < plan_->gpu.timing.sms ? sm_ : 0, .warp = is_same_kernel ? warp_ : WarpId{}};
        simulation_.start([this, plan = plan_, watch = first_watch_](const Job::Link& link) {
            const Observer observer = posting(link, [this](const auto& run) { take(run); });
            Result<Run> run = simulate(plan, watch, observer);
            if (run) {
                observer.publish(std::move(*run));
                return;
            }
            link.post([this, cause = run.error()] {
                problem_ = cause;
                Q_EMIT updated();
            });
        });
    }
    Q_EMIT plan_changed();
}

void Runner::stop() {
    for (Job* job : {&simulation_, &sm_replay_, &warp_replay_}) job->cancel();
    Q_EMIT updated();
}

void Runner::take(const std::shared_ptr<const Run>& run) {
    const bool is_first = !is_current();
    run_ = run;
    if (is_first) {
        sm_ = first_watch_.sm.value_or(0);
        warp_ = first_watch_.warp.value_or(WarpId{});
        sm_watch_.reset();
        follows_by_replay_ = false;
    }
    if (!sm_watch_) sm_log_ = run->sm_log;
    if (!follows_by_replay_) warp_log_ = run->warp_log;
    // A fault is best seen from the warp that made it.
    if (run->fault && !follows_by_replay_) {
        follow({run->fault->launch, run->fault->block_id, run->fault->thread_id / warp_size});
    }
    if (is_first) Q_EMIT run_began();
    Q_EMIT updated();
}

void Runner::replay_for(Job& job, const Watch& watch) {
    replayed_to_ = 0;
    job.start([this, plan = run_->plan, watch](const Job::Link& link) {
        const Observer observer = posting(link, [this](const auto& run) {
            replayed_to_ = run->cycles;
            if (run->sm_log) sm_log_ = run->sm_log;
            if (run->warp_log) warp_log_ = run->warp_log;
            Q_EMIT updated();
        });
        if (Result<Run> run = replay(plan, watch, observer)) observer.publish(std::move(*run));
    });
}

std::optional<Cycle> Runner::replay_progress() const {
    return sm_replay_.is_running() || warp_replay_.is_running() ? std::optional(replayed_to_) : std::nullopt;
}

void Runner::show_sm(int sm) {
    if (!run_ || sm < 0 || sm >= count_of(run_->sms)) return;
    sm_ = sm;
    Q_EMIT updated();
}

void Runner::need_sm_log_at(Cycle cycle) {
    if (!run_ || (!is_current() && !problem_)) return;
    const Watch coming = sm_watch_.value_or(first_watch_);
    const SmLog* log = sm_log();
    const bool has_passed =
        log != nullptr && log->from == coming.from && log->is_full && cycle >= log->to && log->to < run_->cycles;
    if (coming.sm == sm_ && coming.from <= cycle && !has_passed) return;
    // From the start when that will reach, so that the whole run can be seen.
    const bool all_fits = run_->sms[sm_].states[WarpState::Issued] * 6 < Watch{}.most_spans && !has_passed;
    sm_watch_ = Watch{.sm = sm_, .from = all_fits ? 0 : std::max<Cycle>(0, cycle - replay_margin)};
    replay_for(sm_replay_, *sm_watch_);
}

void Runner::follow(const WarpId& warp, Cycle from) {
    if (!run_ || !has_warp(*run_->plan, warp) ||
        (warp == warp_ && from == 0 && warp_log() != nullptr && warp_log_->skipped == 0))
        return;
    warp_ = warp;
    follows_by_replay_ = true;
    replay_for(warp_replay_, {.warp = warp, .from = from});
    Q_EMIT updated();
}

}  // namespace warpglass
