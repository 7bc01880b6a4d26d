#include "core/timing/sm.h"

#include <algorithm>
#include <numeric>

#include "core/execution/spin.h"
#include "core/support/limits.h"

namespace warpglass {
namespace {

constexpr std::uint64_t local_memory_base = std::uint64_t{1} << 44;
constexpr std::uint8_t ran_line = 1;
constexpr std::uint8_t diverged_on_line = 2;

}  // namespace

Sm::Sm(ChipParts& chip, int index, SmRecorder* recorder)
    : chip_(chip),
      timing_(chip.plan.gpu.timing),
      index_(index),
      scheduler_count_(chip.plan.gpu.arch.schedulers),
      recorder_(recorder),
      scheduler_(make_scheduler(chip.plan.scenario.scheduler, chip.plan.scenario.scheduler_settings)),
      gates_loads_(chip.plan.scenario.scheduler == SchedulerKind::Ccws),
      load_store_(timing_, chip.plan.l1_bytes(), chip.memory, chip.run.activity, *scheduler_),
      residency_(chip.plan, chip.run, index),
      random_(scramble(chip.plan.scenario.seed) + index),
      slots_(std::min(chip.plan.gpu.arch.warp_slots(), limits::resident_warps)),
      code_ready_(chip.plan.launches.size(), never) {
    in(WarpState::Absent) = ~WarpMask{0};
    for (int slot = 0; slot < count_of(slots_); ++slot) slots_of_scheduler_[slot % scheduler_count_] |= warp_bit(slot);
}

void Sm::start_block(TimedLaunch& launch, int block_id, Cycle now) {
    now_ = now;
    Seat& seat = residency_.admit(launch, block_id, now);
    seat.block.warps.clear();
    for (const int index : Bits(seat.slots)) seat.block.warps.push_back(&slots_[index].warp);
    seat.unfinished = count_of(seat.block.warps);
    launch.executor.start(seat.block, block_id);

    Cycle& code_ready = code_ready_[launch.index];
    if (code_ready == never) {
        code_ready = now + timing_.start_latency + static_cast<Cycle>(timing_.code_latency * count_of(launch.code));
    }
    for (const int index : Bits(seat.slots)) {
        Slot& slot = slots_[index];
        slot.seat = &seat;
        slot.code = launch.code.data();
        slot.scoreboard.assign(launch.plan.kernel->registers.size(), Pending{});
        slot.lines_seen.assign(launch.plan.kernel->lines.size(), 0);
        slot.arrived = now;
        slot.held_until = std::max(code_ready, now + 1);
        slot.held_by = WarpState::Fetch;
        slot.last_pc = slot.fetched = 0;
        slot.is_followed =
            chip_.followed != nullptr && chip_.followed->id() == WarpId{launch.index, block_id, slot.warp.index};
        // A seed reorders the warps of a block, which all arrive at once.
        const std::int64_t rank = chip_.plan.scenario.seed == 0 ? 0 : random_.between(0, 1023);
        ages_[index] = (arrivals_ * 1024 + rank) * 64 + slot.warp.index;
        scheduler_->warp_arrived(index);
        classify(index, now);
    }
    ++arrivals_;
    track_idleness(now);
}

void Sm::set_block_target(int blocks, Cycle now) {
    now_ = now;
    residency_.set_target(blocks);
    for (const int index : Bits(residency_.meet_target(now) & ~in(WarpState::Absent))) classify(index, now);
    track_idleness(now);
}

Cycle Sm::step(Cycle now) {
    now_ = now;
    load_store_.step(now, completions_);
    for (const Completion& completion : completions_) complete(completion, now);
    completions_.clear();
    for (const int index : Bits(wheel_.take(now) & ~in(WarpState::Absent))) classify(index, now);
    if (finished_ != 0) retire_blocks(now);

    just_issued_ = 0;
    WarpMask freed = 0;
    if (const WarpMask ready = in(WarpState::Eligible); ready != 0) {
        const WarpMask barred =
            gates_loads_ ? scheduler_->barred_from_loading(unpaused(), ages_, now) & wants_global_load_ : 0;
        const WarpMask lively = ready | in(WarpState::Execution) | in(WarpState::Fetch);
        WarpMask all_eligible = 0;
        // The schedulers take turns at being first, since they compete for the shared units.
        if (++first_scheduler_ == scheduler_count_) first_scheduler_ = 0;
        for (int i = 0, scheduler = first_scheduler_; i < scheduler_count_; ++i) {
            if (const WarpMask eligible = eligible_warps(scheduler, now) & ~barred; eligible != 0) {
                all_eligible |= eligible;
                const int picked =
                    scheduler_->pick({scheduler, eligible, lively & slots_of_scheduler_[scheduler]}, ages_);
                if (picked >= 0) freed |= issue(picked, scheduler, now);
            }
            if (++scheduler == scheduler_count_) scheduler = 0;
        }
        passed_over_ += std::popcount(all_eligible & ~just_issued_);
        if (recorder_ != nullptr) record_ready_warps(all_eligible, now);
        for (const int index : Bits(just_issued_ | freed)) classify(index, now + 1);
        if (all_eligible != 0 && in(WarpState::Eligible) != 0) {
            track_idleness(now + 1);
            return now + 1;
        }
    }
    track_idleness(just_issued_ != 0 ? now + 1 : now);
    return next_step(now);
}

WarpMask Sm::eligible_warps(int scheduler, Cycle now) const {
    const auto horizon = static_cast<double>(now + 1 + timing_.unit_queue);
    WarpMask open = alu_free_[scheduler] < horizon ? ready_for_[Unit::Alu] : 0;
    if (load_store_.can_accept(now)) open |= ready_for_[Unit::LoadStore];
    if (unit_free_[Unit::Special] < horizon) open |= ready_for_[Unit::Special];
    if (unit_free_[Unit::Double] < horizon) open |= ready_for_[Unit::Double];
    return open & slots_of_scheduler_[scheduler];
}

Cycle Sm::next_step(Cycle now) const {
    const Cycle next = std::min(wheel_.next(now), load_store_.next_step(now));
    const WarpMask ready = in(WarpState::Eligible);
    // Only a full load/store queue can be slept through: whatever empties it is an event of that unit.
    const bool can_sleep = ready == 0 || (ready == ready_for_[Unit::LoadStore] && !load_store_.can_accept(now + 1));
    return can_sleep && finished_ == 0 && just_issued_ == 0 ? next : now + 1;
}

WarpMask Sm::issue(int index, int scheduler, Cycle now) {
    Slot& slot = slots_[index];
    Executor& executor = slot.seat->launch->executor;
    const Whereabouts where{index_, index, now, chip_.nanoseconds};
    Executed done;
    try {
        done = slot.is_followed ? chip_.followed->step(executor, slot.warp, where) : executor.step(slot.warp, where);
    } catch (KernelFault& stopped) {
        stopped.fault.launch = slot.seat->launch->index;
        throw;
    }
    just_issued_ |= warp_bit(index);
    slot.last_pc = done.pc;
    tally(slot, done);
    reserve_results(slot, index, scheduler, now);
    hold_for_fetch(slot, now);

    WarpMask freed = 0;
    if (done.freed == 0) return freed;
    for (const int other : Bits(slot.seat->slots)) {
        Slot& waiter = slots_[other];
        if ((done.freed & warp_bit(waiter.warp.index)) == 0) continue;
        waiter.held_until = now + timing_.barrier_latency;
        waiter.held_by = WarpState::Barrier;
        freed |= warp_bit(other);
    }
    return freed;
}

void Sm::reserve_results(Slot& slot, int index, int scheduler, Cycle now) {
    const TimedInstruction& instruction = slot.code[slot.last_pc];
    Pending result{.pc = static_cast<std::uint32_t>(slot.last_pc)};
    if (instruction.unit != Unit::LoadStore) {
        double& free_at = instruction.unit == Unit::Alu ? alu_free_[scheduler] : unit_free_[instruction.unit];
        const double start = std::max(free_at, static_cast<double>(now));
        free_at = start + instruction.interval;
        result.ready = static_cast<std::uint32_t>(start) + instruction.latency;
    } else if (const Executor& executor = slot.seat->launch->executor; executor.access().lanes != 0) {
        const std::uint64_t local_bytes = std::uint64_t{warp_size} * executor.kernel().local_bytes;
        const std::uint64_t local_base = local_memory_base + local_bytes * (index_ * slots_.size() + index);
        load_store_.accept(index, slot.last_pc, executor.kernel().code[slot.last_pc], executor.access(), local_base,
                           now);
        ++slot.accesses_in_flight;
        result.ready = unknown;
        result.is_memory = true;
    }
    for (const int reg : instruction.destinations()) slot.scoreboard[reg] = result;
}

void Sm::hold_for_fetch(Slot& slot, Cycle now) const {
    if (slot.warp.paths.empty()) return;
    const bool jumped = slot.warp.paths.top().pc != slot.last_pc + 1;
    if (!jumped && ++slot.fetched != timing_.fetch_width) return;
    slot.fetched = 0;
    slot.held_until = now + (jumped ? timing_.taken_branch_latency : 2);
    slot.held_by = WarpState::Fetch;
}

void Sm::tally(Slot& slot, const Executed& done) {
    LaunchRecord& record = slot.seat->launch->record;
    const int lanes = done.lanes == all_lanes ? warp_size : std::popcount(done.lanes);
    InstructionTally& counts = record.instructions[done.pc];
    ++issues_;
    ++counts.issues;
    ++chip_.run.activity.instructions;
    counts.lanes += lanes;
    chip_.run.activity.lanes += lanes;
    if (done.split) {
        ++counts.splits;
        chip_.run.blocks[slot.seat->record].diverged |= warp_bit(slot.warp.index);
    }

    const int line = slot.code[done.pc].line;
    if (line < 0) return;
    const auto seen =
        static_cast<std::uint8_t>(done.lanes == slot.warp.threads ? ran_line : ran_line | diverged_on_line);
    const int fresh = seen & ~slot.lines_seen[line];
    if (fresh == 0) return;
    slot.lines_seen[line] |= seen;
    if ((fresh & ran_line) != 0) ++record.lines[line].warps;
    if ((fresh & diverged_on_line) != 0) ++record.lines[line].divergent_warps;
}

void Sm::complete(const Completion& completion, Cycle now) {
    Slot& slot = slots_[completion.slot];
    --slot.accesses_in_flight;
    for (const int reg : slot.code[completion.pc].destinations()) {
        slot.scoreboard[reg].ready = static_cast<std::uint32_t>(std::min<Cycle>(completion.ready, unknown - 1));
        slot.scoreboard[reg].level = completion.level;
    }
    if (completion.level == Level::Stores) slot.drained_at = std::max(slot.drained_at, completion.ready);
    if (slot.state != WarpState::Memory) return;
    if (recorder_ != nullptr) recorder_->note_level(completion.slot, completion.pc, completion.level);
    classify(completion.slot, now);
}

void Sm::classify(int index, Cycle at) {
    Slot& slot = slots_[index];
    if (slot.warp.status == WarpStatus::Done) {
        drain(index, at);
    } else if ((residency_.paused_slots() & warp_bit(index)) != 0) {
        enter(index, WarpState::Paused, slot.warp.paths.top().pc, at);
    } else if (slot.warp.status == WarpStatus::AtBarrier) {
        enter(index, WarpState::Barrier, slot.last_pc, at);
    } else if (slot.held_until > at) {
        enter(index, slot.held_by, slot.held_by == WarpState::Fetch ? slot.warp.paths.top().pc : slot.last_pc, at,
              slot.held_until);
    } else {
        check_operands(index, at);
    }
}

/// A wait for memory is named before a wait for arithmetic, when the warp has both.
void Sm::check_operands(int index, Cycle at) {
    const Slot& slot = slots_[index];
    const int pc = slot.warp.paths.top().pc;
    const TimedInstruction& next = slot.code[pc];
    const Pending* slowest = nullptr;
    for (const int reg : next.dependencies()) {
        const Pending& value = slot.scoreboard[reg];
        if (value.ready <= at) continue;
        const bool is_slower = slowest == nullptr ||
                               (value.is_memory == slowest->is_memory ? value.ready > slowest->ready : value.is_memory);
        if (is_slower) slowest = &value;
    }
    if (slowest != nullptr) {
        const WarpState state = slowest->is_memory ? WarpState::Memory : WarpState::Execution;
        const auto cause = static_cast<int>(slowest->pc);
        enter(index, state, cause, at, slowest->ready == unknown ? never : slowest->ready);
        if (recorder_ != nullptr && slowest->is_memory) recorder_->note_level(index, cause, slowest->level);
        return;
    }
    enter(index, WarpState::Eligible, pc, at);
    ready_for_[next.unit] |= warp_bit(index);
    if (next.is_global_access) wants_global_ |= warp_bit(index);
    if (next.is_global_load) wants_global_load_ |= warp_bit(index);
}

void Sm::enter(int index, WarpState state, int cause, Cycle at, Cycle until) {
    Slot& slot = slots_[index];
    const WarpMask others = ~warp_bit(index);
    if (slot.state == WarpState::Eligible) {
        for (WarpMask& ready : ready_for_.values) ready &= others;
        wants_global_ &= others;
        wants_global_load_ &= others;
    }
    cycles_in_[static_cast<std::size_t>(slot.state)] += at - slot.since;
    in(slot.state) &= others;
    in(state) |= warp_bit(index);
    slot.state = state;
    slot.since = at;
    if (until != never) wheel_.set(index, until, now_);
    // A ready warp counts as throttled until a cycle shows that it was eligible.
    if (recorder_ != nullptr)
        recorder_->note(index, at, state == WarpState::Eligible ? WarpState::Throttled : state, cause);
}

/// A warp ends when its last access has been answered.
void Sm::drain(int index, Cycle at) {
    Slot& slot = slots_[index];
    if (slot.accesses_in_flight > 0 || slot.drained_at > at) {
        enter(index, WarpState::Memory, slot.last_pc, at, slot.accesses_in_flight > 0 ? never : slot.drained_at);
        if (recorder_ != nullptr) recorder_->note_level(index, slot.last_pc, Level::Stores);
        return;
    }
    enter(index, WarpState::Absent, 0, at);
    resident_warp_cycles_ += at - slot.arrived;
    if (--slot.seat->unfinished == 0) finished_ |= warp_bit(index);
}

void Sm::retire_blocks(Cycle now) {
    for (const int index : Bits(std::exchange(finished_, 0))) {
        Seat& seat = *slots_[index].seat;
        TimedLaunch& launch = *seat.launch;
        residency_.release(seat, now);
        if (++launch.retired == launch.plan.grid.count()) launch.record.end = now;
    }
    chip_.has_retired_block = true;
    set_block_target(residency_.target(), now);
}

void Sm::record_ready_warps(WarpMask eligible, Cycle now) {
    for (const int index : Bits(in(WarpState::Eligible))) {
        const Slot& slot = slots_[index];
        if ((just_issued_ & warp_bit(index)) != 0) {
            recorder_->note(index, now, WarpState::Issued, slot.last_pc);
        } else {
            const bool is_eligible = (eligible & warp_bit(index)) != 0;
            recorder_->note(index, now, is_eligible ? WarpState::Eligible : WarpState::Throttled,
                            slot.warp.paths.top().pc);
        }
    }
}

void Sm::track_idleness(Cycle at) {
    const bool is_idle = (unpaused() & ~in(WarpState::Barrier)) == 0;
    if (is_idle == (idle_since_ != never)) return;
    if (!is_idle) idle_cycles_ += at - idle_since_;
    idle_since_ = is_idle ? at : never;
}

WarpCounters Sm::sample() const {
    const auto count = [](WarpMask warps) { return static_cast<float>(std::popcount(warps)); };
    const WarpMask for_arithmetic = in(WarpState::Eligible) & ~ready_for_[Unit::LoadStore];
    return {count(unpaused()), count(in(WarpState::Memory) & ~just_issued_), count(for_arithmetic & ~just_issued_),
            count(wants_global_ & ~just_issued_)};
}

std::pair<Cycle, Cycle> Sm::idle_and_blocked_cycles(Cycle now) const {
    return {idle_cycles_ + std::max<Cycle>(0, now - idle_since_), load_store_.blocked_cycles(now)};
}

SmTotals Sm::totals(Cycle now) const {
    SmTotals totals{.resident_warp_cycles = resident_warp_cycles_, .busy_cycles = residency_.busy_cycles(now)};
    std::copy_n(cycles_in_.begin(), totals.states.values.size(), totals.states.values.begin());
    for (const int index : Bits(~in(WarpState::Absent))) {
        totals.states[slots_[index].state] += now - slots_[index].since;
        totals.resident_warp_cycles += now - slots_[index].arrived;
    }
    totals.states[WarpState::Throttled] = totals.states[WarpState::Eligible] - issues_ - passed_over_;
    totals.states[WarpState::Eligible] = passed_over_;
    totals.states[WarpState::Issued] = issues_;
    return totals;
}

bool Sm::is_stuck() const {
    if (finished_ != 0) return false;
    for (const int index : Bits(~in(WarpState::Absent))) {
        const Slot& slot = slots_[index];
        if (slot.warp.status == WarpStatus::Done || !warpglass::is_stuck(slot.warp, slot.seat->launch->executor.grid()))
            return false;
    }
    return true;
}

void Sm::blame(bool is_deadlock, std::optional<Fault>& fault) const {
    for (const int index : Bits(~in(WarpState::Absent))) {
        const Warp& warp = slots_[index].warp;
        const TimedLaunch& launch = *slots_[index].seat->launch;
        if (is_deadlock && warp.status != WarpStatus::Running) continue;
        const bool has_path = !warp.paths.empty();
        Fault found = is_deadlock ? launch.executor.deadlock_of(warp)
                                  : fault_at(FaultKind::CycleLimit, launch.executor.grid(), warp, slots_[index].last_pc,
                                             has_path ? std::countr_zero(warp.paths.top().lanes) : 0);
        found.launch = launch.index;
        // The warp that holds a lock explains the others, which only spin.
        if (!fault || (found.kind == FaultKind::SpinDeadlock && fault->kind != found.kind)) fault = std::move(found);
    }
}

}  // namespace warpglass
