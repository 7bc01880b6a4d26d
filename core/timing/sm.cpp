#include "core/timing/sm.h"

#include <algorithm>
#include <numeric>

#include "core/support/limits.h"

namespace warpglass {
namespace {

constexpr std::uint64_t local_memory_base = std::uint64_t{1} << 44;

/// Mispredicted branches take much of the simulator's time, so its inner loop chooses by masks.
template <std::unsigned_integral T>
constexpr T only_if(bool condition, T value) {
    return value & (T{0} - T{condition});
}

}  // namespace

Sm::Sm(ChipParts& chip, int index, SmRecorder* recorder)
    : chip_(chip),
      timing_(chip.plan.gpu.timing),
      activity_(chip.run.activity),
      index_(index),
      scheduler_count_(chip.plan.gpu.arch.schedulers),
      recorder_(recorder),
      scheduler_(make_scheduler(chip.plan.scenario.scheduler, chip.plan.scenario.scheduler_settings)),
      plain_greedy_(chip.plan.scenario.scheduler == SchedulerKind::Gto
                        ? dynamic_cast<GreedyThenOldest*>(scheduler_.get())
                        : nullptr),
      gates_loads_(chip.plan.scenario.scheduler == SchedulerKind::Ccws),
      may_coast_(recorder == nullptr && chip.plan.scenario.policy == Policy::None && !scheduler_->reads_liveliness()),
      load_store_(timing_, chip.plan.l1_bytes(), chip.memory, activity_, *scheduler_),
      residency_(chip.plan, chip.run, index),
      random_(scramble(chip.plan.scenario.seed) + index),
      slots_(std::min(chip.plan.gpu.arch.warp_slots(), limits::resident_warps)),
      code_ready_(chip.plan.launches.size(), never) {
    for (int slot = 0; slot < count_of(slots_); ++slot) ports_[slot % scheduler_count_].slots |= warp_bit(slot);
    for (int port = 0; port < scheduler_count_; ++port) ports_[port].next = (port + 1) % scheduler_count_;
}

void Sm::start_block(TimedLaunch& launch, int block_id, Cycle now) {
    now_ = now;
    BlockSlot& block_slot = residency_.admit(launch, block_id, now);
    block_slot.block.warps.clear();
    for (const int index : Bits(block_slot.slots)) block_slot.block.warps.push_back(&slots_[index].warp);
    block_slot.unfinished = count_of(block_slot.block.warps);
    launch.executor.start(block_slot.block, block_id);

    Cycle& code_ready = code_ready_[launch.index];
    if (code_ready == never) {
        code_ready = now + timing_.start_latency + static_cast<Cycle>(timing_.code_latency * count_of(launch.code));
    }
    for (const int index : Bits(block_slot.slots)) {
        Slot& slot = slots_[index];
        slot.block_slot = &block_slot;
        slot.code = launch.code.data();
        slot.launch = &launch;
        slot.tallies = launch.record.instructions.data();
        slot.scoreboard.reset(launch.plan.kernel->registers.size(), recorder_ != nullptr);
        slot.lines_seen.reset(launch.plan.kernel->lines.size());
        slot.arrived = now;
        slot.threads = slot.warp.threads;
        waits_[index].hold(std::max(code_ready, now + 1), WarpState::Fetch);
        slot.last_pc = 0;
        slot.fetched = 0;
        slot.is_followed =
            chip_.followed != nullptr && chip_.followed->id() == WarpId{launch.index, block_id, slot.warp.index};
        // A seed reorders the warps of a block, which all arrive at once.
        const std::int64_t rank = chip_.plan.scenario.seed == 0 ? 0 : random_.between(0, 1023);
        ages_[index] = (arrivals_ * 1024 + rank) * 64 + slot.warp.index;
        scheduler_->warp_arrived(index);
        locate(index);
        look_ahead(index);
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

void Sm::step(std::uint64_t due, Sm* const* sms, Cycle* wakes, Cycle now) {
    (has_avx2() ? step_each_with_avx2 : step_each)(due, sms, wakes, now);
}

WARPGLASS_AVX2 void Sm::step_each_with_avx2(std::uint64_t due, Sm* const* sms, Cycle* wakes, Cycle now) {
    step_each(due, sms, wakes, now);
}

void Sm::step_each(std::uint64_t due, Sm* const* sms, Cycle* wakes, Cycle now) {
    for (const int i : Bits(due)) wakes[i] = sms[i]->run_cycle(now);
}

Cycle Sm::run_cycle(Cycle now) {
    now_ = now;
    if (load_store_.due_at() <= now) run_load_store_unit(now);
    const WarpMask woken = wheel_.take(now);
    for (const int index : Bits(woken & ~coasting_ & ~in(WarpState::Absent))) classify(index, now);
    coasting_ &= ~woken;
    if (finished_ != 0) retire_blocks(now);

    just_issued_ = 0;
    const bool goes_on = ready() != 0 && issue_from_schedulers(now) && ready() != 0;
    track_idleness(goes_on || just_issued_ != 0 ? now + 1 : now);
    return goes_on ? now + 1 : next_step(now);
}

bool Sm::issue_from_schedulers(Cycle now) {
    const WarpMask barred = gates_loads_ ? scheduler_->barred_from_loading(states_.unpaused(), ages_, now) &
                                               ready_for(&TimedInstruction::is_global_load)
                                         : 0;

    const WarpMask for_alu = ready() & wants_unit_[Unit::Alu];
    WarpMask for_shared_units = eligible_for_shared_units(now) & ~barred;
    // The schedulers take turns at being first, since they compete for the shared units.
    first_scheduler_ = ports_[first_scheduler_].next;
    if ((for_alu | for_shared_units) == 0) return false;

    WarpMask all_eligible = 0;
    WarpMask unsettled = 0;
    int scheduler = first_scheduler_;
    do {
        const IssuePort& port = ports_[scheduler];
        const WarpMask eligible = port.slots & (for_shared_units | only_if(port.alu.opens_at <= now, for_alu));
        all_eligible |= eligible;
        if (const int picked = eligible == 0 ? -1 : pick(scheduler, eligible); picked >= 0) {
            unsettled |= issue(picked, scheduler, now);
            if (for_shared_units != 0) for_shared_units &= eligible_for_shared_units(now);
        }
        scheduler = port.next;
    } while (scheduler != first_scheduler_);
    passed_over_ += std::popcount(all_eligible & ~just_issued_);
    if (recorder_ != nullptr) record_ready_warps(all_eligible, now);
    for (const int index : Bits(unsettled)) {
        look_ahead(index);
        classify(index, now + 1);
    }
    return all_eligible != 0;
}

int Sm::pick(int scheduler, WarpMask eligible) {
    if (plain_greedy_ != nullptr) return plain_greedy_->GreedyThenOldest::pick({scheduler, eligible}, ages_);
    const WarpMask lively = ready() | in(WarpState::Execution) | in(WarpState::Fetch);
    return scheduler_->pick({scheduler, eligible, lively & ports_[scheduler].slots}, ages_);
}

WarpMask Sm::eligible_for_shared_units(Cycle now) const {
    WarpMask open = only_if(load_store_.can_accept(now), wants_unit_[Unit::LoadStore]);
    for (const Unit unit : {Unit::Special, Unit::Double})
        open |= only_if(shared_units_[unit].opens_at <= now, wants_unit_[unit]);
    return open & ready();
}

WarpMask Sm::ready_for(bool TimedInstruction::* access) const {
    WarpMask found = 0;
    for (const int index : Bits(ready() & wants_unit_[Unit::LoadStore]))
        found |= only_if(slots_[index].code[slots_[index].pc].*access, warp_bit(index));
    return found;
}

Cycle Sm::next_step(Cycle now) const {
    // Only a full load/store queue can be slept through: whatever empties it is an event of that unit.
    const WarpMask restless = ready() & ~(load_store_.can_accept(now + 1) ? 0 : wants_unit_[Unit::LoadStore]);
    if ((restless | finished_ | only_if(ready() != 0, just_issued_)) != 0) return now + 1;
    return std::min(wheel_.next(now), std::max(load_store_.due_at(), now + 1));
}

WarpMask Sm::issue(int index, int scheduler, Cycle now) {
    Slot& slot = slots_[index];
    if (slot.run_ahead == 0 && slot.code[slot.pc].starts_private_stretch && !slot.is_followed) {
        slot.lanes = slot.warp.paths.top().lanes;
        slot.run_ahead = slot.launch->executor.run_private_stretch(slot.warp);
    }
    WarpMask freed = 0;
    if (slot.run_ahead > 0) {
        --slot.run_ahead;
        slot.last_pc = slot.pc++;
    } else {
        freed = execute(slot, index, now);
    }
    just_issued_ |= warp_bit(index);
    tally(slot);
    reserve_results(slot, index, scheduler, now);
    hold_for_fetch(slot, waits_[index], now);
    if (freed != 0) return warp_bit(index) | release_from_barrier(*slot.block_slot, freed, now);
    if (!may_coast_ || (stopped_ & warp_bit(index)) != 0) return warp_bit(index);
    look_ahead(index);
    if (!try_to_coast(index, now + 1)) classify(index, now + 1);
    return 0;
}

WarpMask Sm::execute(Slot& slot, int index, Cycle now) {
    Executor& executor = slot.launch->executor;
    const Whereabouts where{index_, index, now, chip_.nanoseconds};
    Executed done;
    try {
        done = slot.is_followed ? chip_.followed->step(executor, slot.warp, where) : executor.step(slot.warp, where);
    } catch (KernelFault& stopped) {
        stopped.fault.launch = slot.launch->index;
        throw;
    }
    slot.last_pc = done.pc;
    slot.lanes = done.lanes;
    if (done.split) {
        ++slot.tallies[done.pc].splits;
        chip_.run.blocks[slot.block_slot->record].diverged |= warp_bit(slot.warp.index);
    }
    locate(index);
    return done.freed;
}

WarpMask Sm::release_from_barrier(const BlockSlot& block_slot, WarpMask warps, Cycle now) {
    WarpMask freed = 0;
    for (const int index : Bits(block_slot.slots)) {
        if ((warps & warp_bit(slots_[index].warp.index)) == 0) continue;
        waits_[index].hold(now + timing_.barrier_latency, WarpState::Barrier);
        freed |= warp_bit(index);
        locate(index);
    }
    return freed;
}

void Sm::locate(int index) {
    Slot& slot = slots_[index];
    stopped_ = (stopped_ & ~warp_bit(index)) | only_if(slot.warp.status != WarpStatus::Running, warp_bit(index));
    if (slot.warp.status != WarpStatus::Done) slot.pc = slot.warp.paths.top().pc;
}

void Sm::look_ahead(int index) {
    const Slot& slot = slots_[index];
    const WarpMask bit = warp_bit(index);
    if ((stopped_ & bit) != 0) return;
    const TimedInstruction& next = slot.code[slot.pc];
    wants_unit_[std::exchange(waits_[index].unit, next.unit)] &= ~bit;
    wants_unit_[next.unit] |= bit;
    waits_[index].await(slot.scoreboard.hazard_of(next));
}

void Sm::reserve_results(Slot& slot, int index, int scheduler, Cycle now) {
    const TimedInstruction& instruction = slot.code[slot.last_pc];
    if (recorder_ != nullptr) slot.scoreboard.note_cause(instruction, {slot.last_pc});
    if (instruction.unit != Unit::LoadStore) {
        Pipeline& unit = instruction.unit == Unit::Alu ? ports_[scheduler].alu : shared_units_[instruction.unit];
        const double start = std::max(unit.free_at, static_cast<double>(now));
        unit.free_at = start + instruction.interval;
        unit.opens_at = static_cast<Cycle>(unit.free_at) - timing_.unit_queue;
        slot.scoreboard.reserve(instruction, static_cast<Cycle>(start) + instruction.latency, false);
        return;
    }
    const Executor& executor = slot.launch->executor;
    const bool goes_to_memory = executor.access().lanes != 0;
    slot.scoreboard.reserve(instruction, goes_to_memory ? Scoreboard::unknown : 0, goes_to_memory);
    if (!goes_to_memory) return;
    const std::uint64_t local_bytes = std::uint64_t{warp_size} * executor.kernel().local_bytes;
    const std::uint64_t local_base = local_memory_base + local_bytes * (index_ * slots_.size() + index);
    load_store_.accept(index, slot.last_pc, executor.kernel().code[slot.last_pc], executor.access(), local_base, now);
    ++slot.accesses_in_flight;
}

void Sm::hold_for_fetch(Slot& slot, Waits& waits, Cycle now) const {
    const bool jumped = slot.pc != slot.last_pc + 1;
    const bool refills = jumped | (++slot.fetched == static_cast<unsigned>(timing_.fetch_width));
    slot.fetched = only_if(!refills, slot.fetched);
    waits.hold(now + only_if<unsigned>(refills, jumped ? timing_.taken_branch_latency : 2), WarpState::Fetch);
}

void Sm::tally(Slot& slot) {
    const int lanes = std::popcount(slot.lanes);
    InstructionTally& counts = slot.tallies[slot.last_pc];
    ++issues_;
    ++counts.issues;
    ++activity_.instructions;
    counts.lanes += lanes;
    activity_.lanes += lanes;
    const int line = slot.code[slot.last_pc].line;
    if (line < 0) return;
    const unsigned fresh =
        slot.lines_seen.mark(line, LinesSeen::ran | only_if(slot.lanes != slot.threads, LinesSeen::diverged));
    if (fresh == 0) return;
    LineTally& warps = slot.launch->record.lines[line];
    if ((fresh & LinesSeen::ran) != 0) ++warps.warps;
    if ((fresh & LinesSeen::diverged) != 0) ++warps.divergent_warps;
}

void Sm::run_load_store_unit(Cycle now) {
    load_store_.step(now, completions_);
    for (const Completion& completion : completions_) complete(completion, now);
    completions_.clear();
}

void Sm::complete(const Completion& completion, Cycle now) {
    Slot& slot = slots_[completion.slot];
    --slot.accesses_in_flight;
    slot.scoreboard.reserve(slot.code[completion.pc], completion.ready, true);
    if (recorder_ != nullptr) slot.scoreboard.note_cause(slot.code[completion.pc], {completion.pc, completion.level});
    if (completion.level == Level::Stores) slot.drained_at = std::max(slot.drained_at, completion.ready);
    if (waits_[completion.slot].awaits_answer()) look_ahead(completion.slot);
    if (states_.of(completion.slot) != WarpState::Memory) return;
    if (recorder_ != nullptr) recorder_->note_level(completion.slot, completion.pc, completion.level);
    classify(completion.slot, now);
}

void Sm::classify(int index, Cycle at) {
    if (((stopped_ | residency_.paused_slots()) & warp_bit(index)) != 0) return classify_stopped(index, at);
    const Waits& waits = waits_[index];
    const unsigned current = waits.current(at);
    const Cycle until = waits.ends[current];
    states_.set(index, waits.reasons[current], at);
    wheel_.set(index, until, now_, until != Scoreboard::unknown);
    if (recorder_ != nullptr) record_wait(index, waits.reasons[current], at, until);
}

bool Sm::try_to_coast(int index, Cycle at) {
    const Waits::Stages stages = waits_[index].stages_after(at);
    if (at + stages.back() >= now_ + WakeWheel::size) return false;
    states_.book_ahead(stages, 1);
    coasting_ |= only_if(stages.back() > 0, warp_bit(index));
    wheel_.set_after(index, at, stages);
    return true;
}

void Sm::classify_stopped(int index, Cycle at) {
    const Slot& slot = slots_[index];
    if (slot.warp.status == WarpStatus::Done) {
        drain(index, at);
    } else if ((residency_.paused_slots() & warp_bit(index)) != 0) {
        enter(index, WarpState::Paused, slot.pc, at);
    } else {
        enter(index, WarpState::Barrier, slot.last_pc, at);
    }
}

void Sm::record_wait(int index, WarpState state, Cycle at, Cycle until) {
    const Slot& slot = slots_[index];
    if (state == WarpState::Memory || state == WarpState::Execution) {
        const Scoreboard::Cause cause = slot.scoreboard.cause_of(slot.code[slot.pc], until, state == WarpState::Memory);
        recorder_->note(index, at, state, cause.pc);
        recorder_->note_level(index, cause.pc, cause.level);
    } else {
        recorder_->note(index, at, state == WarpState::Eligible ? WarpState::Throttled : state,
                        state == WarpState::Barrier ? slot.last_pc : slot.pc);
    }
}

void Sm::enter(int index, WarpState state, int cause, Cycle at) {
    states_.set(index, state, at);
    if (recorder_ != nullptr) recorder_->note(index, at, state, cause);
}

/// A warp ends when its last access has been answered.
void Sm::drain(int index, Cycle at) {
    Slot& slot = slots_[index];
    if (slot.accesses_in_flight > 0 || slot.drained_at > at) {
        enter(index, WarpState::Memory, slot.last_pc, at);
        wheel_.set(index, slot.drained_at, now_, slot.accesses_in_flight == 0);
        if (recorder_ != nullptr) recorder_->note_level(index, slot.last_pc, Level::Stores);
        return;
    }
    enter(index, WarpState::Absent, 0, at);
    resident_warp_cycles_ += at - slot.arrived;
    if (--slot.block_slot->unfinished == 0) finished_ |= warp_bit(index);
}

void Sm::retire_blocks(Cycle now) {
    for (const int index : Bits(std::exchange(finished_, 0))) {
        BlockSlot& block_slot = *slots_[index].block_slot;
        TimedLaunch& launch = *block_slot.launch;
        residency_.release(block_slot, now);
        if (++launch.retired == launch.plan.grid.count()) launch.record.end = now;
    }
    chip_.has_retired_block = true;
    set_block_target(residency_.target(), now);
}

void Sm::record_ready_warps(WarpMask eligible, Cycle now) {
    for (const int index : Bits(just_issued_)) recorder_->note(index, now, WarpState::Issued, slots_[index].last_pc);
    recorder_->note_passed_over(now, eligible & ~just_issued_);
}

void Sm::track_idleness(Cycle at) {
    const bool is_idle = (states_.unpaused() & ~in(WarpState::Barrier)) == 0;
    if (is_idle == (idle_since_ != never)) return;
    if (!is_idle) idle_cycles_ += at - idle_since_;
    idle_since_ = is_idle ? at : never;
}

}  // namespace warpglass
