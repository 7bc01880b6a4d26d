#include "core/timing/chip.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include "core/support/limits.h"
#include "core/trace/queries.h"

namespace warpglass {
namespace {

constexpr Cycle deadlock_check_period = 1024;
constexpr std::size_t most_sm_epochs = 1'000'000;

/// Blocks were noted when they were assigned, which can be long before they start.
void order_blocks_by_start(Run& run) {
    std::vector<int> order(run.blocks.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](int block) { return std::pair(run.blocks[block].start, block); });

    std::vector<BlockRecord> started;
    std::vector<int> new_index(order.size(), -1);
    run.sm_blocks.assign(run.sms.size(), {});
    for (const int index : order) {
        const BlockRecord& block = run.blocks[index];
        if (block.start >= run.cycles) break;
        new_index[index] = count_of(started);
        run.sm_blocks[block.sm].push_back(count_of(started));
        started.push_back(block);
    }
    run.blocks = std::move(started);

    for (Pause& pause : run.pauses) pause.block = new_index[pause.block];
    std::erase_if(run.pauses, [](const Pause& pause) { return pause.block < 0 || pause.end == pause.start; });
    std::ranges::sort(run.pauses, {}, [](const Pause& pause) { return std::pair(pause.start, pause.block); });
}

}  // namespace

Chip::Chip(std::shared_ptr<const Plan> plan, const Watch& watch, std::span<Listener* const> listeners, Pace pace,
           int threads)
    : run_{.plan = std::move(plan)},
      plan_(*run_.plan),
      quanta_(plan_.gpu.timing),
      workload_(plan_, listeners),
      memory_(plan_.gpu.timing, run_.activity),
      groups_(plan_, run_, listeners, threads),
      sms_(make_sms(watch, pace)),
      preemptor_(plan_, run_.preemption, launches_, sms_, memory_),
      distributor_(plan_, launches_, sms_, preemptor_),
      governor_(plan_, sms_, quanta_),
      next_deadlock_check_(deadlock_check_period) {
    if (watch.warp) {
        WarpRecorder* const followed = &warp_recorder_.emplace(watch);
        groups_.change_parts([&](ChipParts& parts) { parts.followed = followed; });
    }
    follow_clocks();
    run_.launches.resize(plan_.launches.size());
    for (int i = 0; i < count_of(plan_.launches); ++i) {
        launches_.emplace_back(plan_, i, run_.launches[i], groups_.copies_of(workload_.grid(i)));
    }
    hand_out_blocks();
}

std::deque<Sm> Chip::make_sms(const Watch& watch, Pace pace) {
    std::deque<Sm> sms;
    const int slots = std::min(plan_.gpu.arch.warp_slots(), limits::resident_warps);
    for (int i = 0; i < plan_.gpu.timing.sms; ++i) {
        sms.emplace_back(groups_.parts_for(i), i, watch.sm == i ? &sm_recorder_.emplace(watch, slots) : nullptr, pace);
    }
    return sms;
}

bool Chip::has_recorded_all() const {
    return (!sm_recorder_ || sm_recorder_->is_complete(now_)) && (!warp_recorder_ || warp_recorder_->is_closed());
}

double Chip::progress() const {
    std::int64_t retired = 0;
    for (const TimedLaunch& launch : launches_) retired += launch.retired;
    return share(retired, total_blocks(plan_));
}

void Chip::advance(std::int64_t work) {
    while (work > 0 && !run_.is_over && !is_spoiled_) work -= 1 + run_quantum();
}

Cycle Chip::end_of_next_busy_quantum() const {
    const Cycle end = quanta_.end_for(std::max(now_, std::min(due_at_, next_deadlock_check_ - 1)));
    return std::min({end, governor_.epoch_end(), preemptor_.due_at(), plan_.scenario.max_cycles});
}

int Chip::run_quantum() {
    now_ = end_of_next_busy_quantum();
    const QuantumReport& report = groups_.run_until(sms_, now_);
    due_at_ = report.due_at;
    is_spoiled_ = groups_.is_spoiled_after([&] { memory_.serve(report.outboxes); });
    if (report.has_retired_block) {
        for (TimedLaunch& launch : launches_) launch.count_retired_blocks();
    }

    if (report.faulted != nullptr) {
        run_.fault = report.faulted->fault();
        run_.is_over = true;
    } else if (report.has_retired_block && distributor_.is_done()) {
        end_with_last_block();
    } else if (now_ >= plan_.scenario.max_cycles) {
        stop(false);
    } else {
        if (now_ == governor_.epoch_end()) end_epoch();
        if (report.has_retired_block || now_ == preemptor_.due_at()) hand_out_blocks();
        if (now_ >= next_deadlock_check_) check_for_deadlock();
    }
    return report.work;
}

void Chip::hand_out_blocks() {
    preemptor_.advance(now_);
    distributor_.dispatch(now_);
    due_at_ = now_;
}

/// Where blocks don't wait for their stores, the run does.
void Chip::end_with_last_block() {
    LaunchRecord& last = *std::ranges::max_element(run_.launches, {}, &LaunchRecord::end);
    last.end = std::max(last.end, memory_.last_acknowledgement());
    now_ = last.end;
    run_.is_over = true;
}

void Chip::follow_clocks() {
    const Clocks clocks = governor_.clocks();
    memory_.set_clocks(clocks);
    const double nanoseconds_now = 1000 * governor_.meter_at(now_, run_.activity).time_us();
    groups_.change_parts([&](ChipParts& parts) {
        parts.port_cycles = sector_bytes * clocks.core / clocks.memory / plan_.gpu.timing.port_bytes_per_cycle;
        parts.nanoseconds_per_cycle = 1000 / (plan_.gpu.timing.core_mhz * clocks.core);
        parts.nanoseconds_at_zero = nanoseconds_now - static_cast<double>(now_) * parts.nanoseconds_per_cycle;
    });
}

void Chip::end_epoch() {
    Epoch& epoch = run_.epochs.emplace_back(governor_.close_epoch(now_, run_.activity, true));
    if (run_.epochs.size() * sms_.size() > most_sm_epochs) epoch.sms = {};
    if (epoch.next_clocks != epoch.clocks) follow_clocks();
    if (plan_.scenario.policy != Policy::None) hand_out_blocks();
}

void Chip::check_for_deadlock() {
    next_deadlock_check_ = now_ + deadlock_check_period;
    // A policy may yet let in the block that the others wait for.
    const bool may_admit_more = plan_.scenario.policy != Policy::None && std::ranges::any_of(sms_, [&](const Sm& sm) {
                                    return sm.residency().target() < plan_.block_limit();
                                });
    const bool has_waiting_blocks = !std::ranges::all_of(launches_, &TimedLaunch::is_placed);
    if ((may_admit_more && has_waiting_blocks) || preemptor_.has_work_ahead()) return;
    if (!std::ranges::all_of(sms_, &Sm::is_stuck)) return;
    // A group doesn't hear of the others' writes, so its warps may only seem to be stuck.
    if (groups_.are_several()) {
        is_spoiled_ = true;
    } else {
        stop(true);
    }
}

void Chip::stop(bool is_deadlock) {
    for (const Sm& sm : sms_) sm.blame(is_deadlock, run_.fault);
    if (is_deadlock && !run_.fault) return;
    if (!run_.fault)
        run_.fault = Fault{.kind = FaultKind::CycleLimit, .place = plan_.launches.front().kernel->place_of(0)};
    run_.fault->extent = now_;
    run_.is_over = true;
}

/// Closes the books at `now_` in the given run and recorder, without changing the chip.
void Chip::fill_in(Run& run, std::optional<SmRecorder> recorder) {
    const Meter meter = governor_.meter_at(now_, run.activity);
    run.cycles = now_;
    run.time_us = meter.time_us();
    run.energy_uj = meter.energy_uj();

    std::vector<OperationTallies> tallies;
    for (const TimedLaunch& launch : launches_) tallies.push_back(launch.summed_tallies());
    for (int sm = 0; sm < count_of(sms_); ++sm) {
        const bool is_watched = recorder && recorder->sm() == sm;
        run.sms.push_back(sms_[sm].report(now_, tallies, is_watched ? &*recorder : nullptr));
    }
    for (const TimedLaunch& launch : launches_)
        launch.count_instructions(tallies[launch.index], run.launches[launch.index]);
    order_blocks_by_start(run);
    if (recorder) run.sm_log = recorder->finish(now_);
    if (warp_recorder_) run.warp_log = warp_recorder_->snapshot();
}

Run Chip::snapshot() {
    Run run = run_;
    fill_in(run, sm_recorder_);
    return run;
}

Run Chip::finish() {
    const Cycle last_epoch_end = run_.epochs.empty() ? 0 : run_.epochs.back().end;
    if (now_ > last_epoch_end) run_.epochs.push_back(governor_.close_epoch(now_, run_.activity, false));
    fill_in(run_, std::move(sm_recorder_));
    for (TimedLaunch& launch : launches_) launch.hand_over_results(workload_);
    return std::move(run_);
}

}  // namespace warpglass
