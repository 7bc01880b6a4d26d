#include "core/timing/chip.h"

#include <algorithm>

#include "core/support/limits.h"

namespace warpglass {
namespace {

constexpr Cycle deadlock_check_period = 1024;
constexpr std::size_t most_sm_epochs = 1'000'000;

bool reads_timer(const ptx::Instruction& instruction) {
    const auto special = static_cast<ptx::Special>(instruction.variant);
    return instruction.opcode == ptx::Opcode::ReadSpecial && special >= ptx::Special::GlobalTimer &&
           special <= ptx::Special::GlobalTimerHi;
}

}  // namespace

Chip::Chip(std::shared_ptr<const Plan> plan, const Watch& watch)
    : run_{.plan = std::move(plan)},
      plan_(*run_.plan),
      memory_(plan_.gpu.timing, run_.activity),
      parts_{plan_, run_, memory_},
      sms_(make_sms(watch)),
      wakes_(round_up<std::size_t>(sms_.size(), 4), never),

      distributor_(plan_, launches_, sms_),
      governor_(plan_, sms_) {
    if (watch.warp) parts_.followed = &warp_recorder_.emplace(watch);
    memory_.set_clocks(governor_.clocks());
    for (Sm& sm : sms_) by_index_.push_back(&sm);
    run_.sm_blocks.resize(sms_.size());
    run_.launches.resize(plan_.launches.size());
    for (int i = 0; i < count_of(plan_.launches); ++i) {
        launches_.emplace_back(plan_, i, run_.launches[i]);
        reads_timer_ |= std::ranges::any_of(plan_.launches[i].kernel->code, reads_timer);
    }
}

std::deque<Sm> Chip::make_sms(const Watch& watch) {
    std::deque<Sm> sms;
    const int slots = std::min(plan_.gpu.arch.warp_slots(), limits::resident_warps);
    for (int i = 0; i < plan_.gpu.timing.sms; ++i) {
        sms.emplace_back(parts_, i, watch.sm == i ? &sm_recorder_.emplace(watch, slots) : nullptr);
    }
    return sms;
}

bool Chip::has_recorded_all() const {
    return (!sm_recorder_ || sm_recorder_->is_complete(now_)) && (!warp_recorder_ || warp_recorder_->is_closed());
}

void Chip::advance(std::int64_t work) {
    try {
        has_avx2() ? run_with_avx2(work) : run(work);
    } catch (KernelFault& stopped) {
        run_.fault = std::move(stopped.fault);
        run_.is_over = true;
        ++now_;  // the cycle of the fault can be watched too
    }
}

WARPGLASS_AVX2 void Chip::run_with_avx2(std::int64_t work) { run(work); }

void Chip::run(std::int64_t work) {
    while (work > 0 && !run_.is_over) work -= 1 + run_cycle();
}

int Chip::run_cycle() {
    if (now_ == governor_.epoch_end()) end_epoch();
    if (is_dispatch_due_) is_dispatch_due_ = distributor_.dispatch(now_, wakes_);
    if (reads_timer_) parts_.nanoseconds = 1000 * governor_.meter().time_us_at(now_, governor_.clocks());

    int stepped = 0;
    Cycle next = governor_.epoch_end();
    // A mask of the SMs that are due is made with vector instructions, and with no branch to mispredict.
    for (std::size_t first = 0; first < wakes_.size(); first += 64) {
        Cycle* wakes = &wakes_[first];
        const std::size_t count = std::min<std::size_t>(64, wakes_.size() - first);
        std::uint64_t due = 0;
        for (std::size_t i = 0; i < count; ++i) due |= std::uint64_t{wakes[i] <= now_} << i;
        Sm::step(due, &by_index_[first], wakes, now_);
        stepped += std::popcount(due);
        for (std::size_t i = 0; i < count; ++i) next = std::min(next, wakes[i]);
    }
    if (now_ == governor_.next_sample()) governor_.sample();

    if (std::exchange(parts_.has_retired_block, false)) {
        run_.is_over = distributor_.is_done();
        if (run_.is_over) return stepped;
        is_dispatch_due_ = true;
    }
    now_ = is_dispatch_due_ ? now_ + 1 : std::min({next, governor_.next_sample(), plan_.scenario.max_cycles});
    if (now_ >= next_deadlock_check_ && !is_dispatch_due_) check_for_deadlock();
    if (now_ >= plan_.scenario.max_cycles && !run_.is_over) stop(false);
    return stepped;
}

void Chip::end_epoch() {
    Epoch& epoch = run_.epochs.emplace_back(governor_.close_epoch(now_, run_.activity, true));
    if (run_.epochs.size() * sms_.size() > most_sm_epochs) epoch.sms = {};
    if (plan_.scenario.policy == Policy::None) return;
    memory_.set_clocks(governor_.clocks());
    std::fill_n(wakes_.begin(), sms_.size(), now_);
    is_dispatch_due_ = true;
}

void Chip::check_for_deadlock() {
    next_deadlock_check_ = now_ + deadlock_check_period;
    // A policy may yet let in the block that the others wait for.
    const bool may_admit_more = plan_.scenario.policy != Policy::None && std::ranges::any_of(sms_, [&](const Sm& sm) {
                                    return sm.residency().target() < plan_.block_limit();
                                });
    const bool has_waiting_blocks = std::ranges::any_of(
        launches_, [](const TimedLaunch& launch) { return launch.placed < launch.plan.grid.count(); });
    if (!(may_admit_more && has_waiting_blocks) && std::ranges::all_of(sms_, &Sm::is_stuck)) stop(true);
}

void Chip::stop(bool is_deadlock) {
    for (const Sm& sm : sms_) sm.blame(is_deadlock, run_.fault);
    if (is_deadlock && !run_.fault) return;
    if (!run_.fault)
        run_.fault = Fault{.kind = FaultKind::CycleLimit, .place = plan_.launches.front().kernel->place_of(0)};
    run_.fault->extent = now_;
    run_.is_over = true;
}

void Chip::fill_in_totals(Run& run) const {
    Meter meter = governor_.meter();
    meter.advance(now_, run.activity, governor_.clocks());
    run.cycles = now_;
    run.time_us = meter.time_us();
    run.energy_uj = meter.energy_uj();
    for (const Sm& sm : sms_) run.sms.push_back(sm.totals(now_));
}

Run Chip::snapshot() {
    Run run = run_;
    fill_in_totals(run);
    if (sm_recorder_) run.sm_log = sm_recorder_->snapshot(now_);
    if (warp_recorder_) run.warp_log = warp_recorder_->snapshot();
    return run;
}

Run Chip::finish() {
    const Cycle last_epoch_end = run_.epochs.empty() ? 0 : run_.epochs.back().end;
    if (now_ > last_epoch_end) run_.epochs.push_back(governor_.close_epoch(now_, run_.activity, false));
    fill_in_totals(run_);
    for (TimedLaunch& launch : launches_) launch.hand_over_results();
    if (sm_recorder_) run_.sm_log = sm_recorder_->finish(now_);
    if (warp_recorder_) run_.warp_log = warp_recorder_->snapshot();
    return std::move(run_);
}

}  // namespace warpglass
