#include "core/timing/sm.h"

#include <algorithm>
#include <bit>
#include <utility>

#include "core/execution/spin.h"
#include "core/support/limits.h"

namespace warpglass {
namespace {

constexpr std::uint64_t local_memory_base = std::uint64_t{1} << 44;

/// Sooner, and the processor would drop prefetches; later, and the next SM would begin without them.
constexpr Cycle cycles_between_prefetches = 2;

int slots_of(const Plan& plan) { return std::min(plan.gpu.arch.warp_slots(), limits::resident_warps); }

int sample_period_of(const Scenario& scenario) {
    return std::min(scenario.equalizer.sample_period, scenario.epoch_cycles());
}

}  // namespace

Sm::Sm(ChipParts& chip, int index, SmRecorder* recorder, Pace pace)
    : chip_(chip),
      index_(index),
      pace_(pace),
      is_prefetched_(chip.outgrows_cache()),
      recorder_(recorder),
      next_sample_(sample_period_of(chip.plan.scenario) - 1),
      scheduler_(make_scheduler(chip.plan.scenario.scheduler, chip.plan.scenario.scheduler_settings)),
      pipelines_(chip.plan.gpu.timing.unit_queue),
      warps_(chip.plan.gpu.timing, slots_of(chip.plan), chip.plan.gpu.arch.schedulers, pipelines_, recorder),
      load_store_(chip, *scheduler_, pipelines_.load_store_full()),
      issue_stage_(chip, {*scheduler_, warps_, pipelines_, load_store_, recorder}),
      prefetcher_(warps_, load_store_),
      residency_(chip, index),
      random_(scramble(chip.plan.scenario.seed) + index),
      code_ready_(chip.plan.launches.size(), never) {}

void Sm::begin_prefetching(Cycle end) {
    prefetcher_.begin(due_at_, end, next_block_start_ < end ? residency_.slots_starting_before(end) : 0);
}

int Sm::run_until(Cycle end, Sm* next) {
    if (is_prefetched_) {
        if (!prefetcher_.has_begun(end)) begin_prefetching(end);
        prefetcher_.finish();
        if (next != nullptr) next->begin_prefetching(end);
    }
    load_store_.collect_answers(due_at_);
    SmPrefetcher& ahead = next != nullptr ? next->prefetcher_ : prefetcher_;
    int cycles = 1;
    try {
        cycles = call_tuned<&Sm::run_cycles>(*this, end, &ahead);
    } catch (KernelFault& stopped) {
        fault_ = std::move(stopped.fault);
    }
    warps_.hand_in_issues(chip_.activity);
    return cycles;
}

int Sm::run_cycles(Cycle end, SmPrefetcher* ahead) {
    Cycle now = due_at_;
    Cycle next_chore = now;
    int cycles = 0;
    for (; now < end; ++cycles) {
        due_at_ = now;
        if (next_chore <= now) next_chore = do_chores(now, *ahead);
        run_cycle(now);
        now = next_event_after(now);
    }
    // The memory system answers between now and the next cycle.
    due_at_ = outbox().requests.empty() ? now : end;
    return cycles;
}

Cycle Sm::do_chores(Cycle now, SmPrefetcher& ahead) {
    if (next_sample_ < now) take_samples_before(now);
    if (next_block_start_ <= now) start_blocks(now);
    if (ahead.is_done()) return std::min(next_sample_ + 1, next_block_start_);
    ahead.step();
    return std::min({next_sample_ + 1, next_block_start_, now + cycles_between_prefetches});
}

void Sm::run_cycle(Cycle now) {
    if (idle_since_ != never) [[unlikely]]
        idle_cycles_ += now - std::exchange(idle_since_, never);
    if (load_store_.due_at() <= now) call_tuned<&Sm::run_load_store_unit>(*this, now);
    const WarpMask ended = warps_.wake(now);
    if (ended != 0) retire_warps(ended, now);
    idle_cycles_ += Cycle{is_idle()};
    issue_stage_.run(warps_, now);
}

Cycle Sm::next_event_after(Cycle now) {
    if (warps_.has_wake_at(now + 1) || issue_stage_.is_restless(warps_, now)) return now + 1;
    const Cycle next = std::min({warps_.next_wake(now), load_store_.due_at(), next_block_start_});
    if (next <= now + 1) return now + 1;
    if (is_idle()) idle_since_ = now + 1;
    return pace_ == Pace::TicksEveryCycle ? now + 1 : next;
}

void Sm::assign_block(TimedLaunch& launch, int block_id, Cycle now) {
    residency_.admit(launch, block_id, now);
    next_block_start_ = residency_.next_start();
    due_at_ = std::min(due_at_, next_block_start_);
}

void Sm::start_blocks(Cycle now) {
    while (residency_.next_start() <= now) start_block(residency_.take_next_to_start(), now);
    next_block_start_ = residency_.next_start();
    follow_pauses(now);
}

void Sm::start_block(BlockSlot& block_slot, Cycle now) {
    const Timing& timing = chip_.plan.gpu.timing;
    TimedLaunch& launch = *block_slot.launch;
    block_slot.block.warps.clear();
    for (const int slot : Bits(block_slot.slots)) block_slot.block.warps.push_back(&warps_.stream(slot).warp());
    launch.shares[chip_.group].executor.start(block_slot.block, chip_.run.blocks[block_slot.record].id);
    if (busy_.is_over(now)) busy_.run(now, never);

    Cycle& code_ready = code_ready_[launch.index];
    if (code_ready == never) {
        code_ready =
            now + timing.start_latency + static_cast<Cycle>(timing.code_latency * launch.plan.kernel->length());
    }
    const std::uint64_t local_bytes = std::uint64_t{warp_size} * launch.issue_plan.local_bytes;
    for (const int slot : Bits(block_slot.slots)) {
        InstructionStream& stream = warps_.stream(slot);
        const int position = stream.warp().index;
        const std::uint64_t local_base = local_memory_base + local_bytes * (index_ * slots_of(chip_.plan) + slot);
        stream.start(launch, {index_, slot, block_slot.record, local_base}, chip_);
        warps_.arrive(slot, std::max(code_ready, now + 1) + static_cast<Cycle>(position * timing.warp_start_interval),
                      now);
    }
    give_ages(block_slot);
}

void Sm::give_ages(const BlockSlot& block_slot) {
    for (const int slot : Bits(block_slot.slots)) {
        const int position = warps_.stream(slot).warp().index;
        // A seed reorders the warps of a block, which all arrive at once.
        constexpr int ranks = 1024;
        const int rank = chip_.plan.scenario.seed == 0 ? 0 : random_.between(0, ranks - 1);
        issue_stage_.warp_arrived(slot, block_slot.slots,
                                  (blocks_started_ * ranks + rank) * limits::resident_warps + position);
    }
    ++blocks_started_;
}

void Sm::run_load_store_unit(Cycle now) {
    load_store_.step(now);
    load_store_.hand_over_completions([&](const Completion& completion) {
        warps_.complete(completion, now);
        if (recorder_ != nullptr) recorder_->note_completion(completion);
    });
}

void Sm::retire_warps(WarpMask slots, Cycle now) {
    const bool has_block_ended = residency_.release_warps(slots, now);
    if (!has_block_ended) return;
    chip_.has_retired_block = true;
    if (warps_.resident() == 0) busy_.stop(now);
    follow_pauses(now);
}

void Sm::set_block_target(int blocks, Cycle now) {
    residency_.set_target(blocks, now);
    follow_pauses(now);
    due_at_ = std::min(due_at_, now);
}

void Sm::follow_pauses(Cycle now) { warps_.set_paused(is_stopped_ ? ~WarpMask{0} : residency_.paused_slots(), now); }

void Sm::set_stopped(bool is_stopped, Cycle now) {
    take_samples_before(now);
    is_stopped_ = is_stopped;
    follow_pauses(now);
    due_at_ = std::min(due_at_, now);
}

void Sm::put_blocks_away(Cycle now) {
    set_stopped(true, now);
    residency_.put_away(now);
    warps_.put_away(now);
    busy_.stop(now);
    is_stopped_ = false;
}

void Sm::bring_blocks_back(Cycle now) {
    set_stopped(true, now);
    warps_.bring_back(now);
    for (const BlockSlot* block_slot : residency_.bring_back(now)) give_ages(*block_slot);
    if (warps_.resident() != 0) busy_.run(now, never);
}

/// Nothing has happened since the last cycle that was run, so a sample between can be taken afterwards.
void Sm::take_samples_before(Cycle now) {
    for (; next_sample_ < now; next_sample_ += sample_period_of(chip_.plan.scenario)) {
        if (warps_.resident() != 0) counters_.sums += warps_.counters(next_sample_);
    }
}

SmCounters Sm::take_counters(Cycle now) {
    take_samples_before(now);
    const int period = sample_period_of(chip_.plan.scenario);
    counters_.samples = static_cast<int>((now - epoch_start_) / period);
    epoch_start_ = now;
    next_sample_ = now + period - 1;
    counters_.idle_cycles = idle_cycles_before(now);
    counters_.blocked_cycles = load_store_.blocked_cycles(now);
    return std::exchange(counters_, {});
}

SmTotals Sm::report(Cycle now, std::vector<OperationTallies>& tallies, SmRecorder* recorder) const {
    SmTotals totals = warps_.report(now, tallies, recorder);
    totals.busy_cycles = busy_.elapsed(now);
    return totals;
}

bool Sm::is_stuck() const {
    if (next_block_start_ != never) return false;
    for (const int slot : Bits(warps_.resident())) {
        const InstructionStream& stream = warps_.stream(slot);
        if (stream.warp().status == WarpStatus::Done) return false;
        if (!warpglass::is_stuck(stream.warp(), stream.share().executor.grid())) return false;
    }
    return true;
}

void Sm::blame(bool is_deadlock, std::optional<Fault>& fault) const {
    for (const int slot : Bits(warps_.resident())) {
        const InstructionStream& stream = warps_.stream(slot);
        const Warp& warp = stream.warp();
        const Executor& executor = stream.share().executor;
        if (is_deadlock && warp.status != WarpStatus::Running) continue;
        const int lane = std::countr_zero(stream.lanes());
        Fault found = is_deadlock ? executor.deadlock_of(warp)
                                  : fault_at(FaultKind::CycleLimit, executor.grid(), warp, stream.next().pc, lane);
        found.launch = stream.launch().index;
        // The warp that holds a lock explains the others, which only spin.
        if (!fault || (found.kind == FaultKind::SpinDeadlock && fault->kind != found.kind)) fault = std::move(found);
    }
}

}  // namespace warpglass
