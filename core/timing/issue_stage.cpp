#include "core/timing/issue_stage.h"

namespace warpglass {
namespace {

Unit unit_of(Pipe pipe) {
    switch (pipe) {
        case Pipe::Special: return Unit::Special;
        case Pipe::Double: return Unit::Double;
        case Pipe::LoadStore: return Unit::LoadStore;
        case Pipe::Float:
        case Pipe::Integer:
        case Pipe::Count: break;
    }
    return Unit::Alu;
}

}  // namespace

IssueStage::IssueStage(ChipParts& chip, const Wiring& wiring)
    : chip_(chip),
      scheduler_(wiring.scheduler),
      greedy_(chip.plan.scenario.scheduler == SchedulerKind::Gto ? dynamic_cast<GreedyThenOldest*>(&scheduler_)
                                                                 : nullptr),
      warps_(wiring.warps),
      pipelines_(wiring.pipelines),
      load_store_(wiring.load_store),
      recorder_(wiring.recorder),
      scheduler_count_(chip.plan.gpu.arch.schedulers),
      bars_loads_(scheduler_.bars_loads()),
      reads_liveliness_(scheduler_.reads_liveliness()) {
    for (int slot = 0; slot < count_of(ages_); ++slot) slots_of_scheduler_[slot % scheduler_count_] |= warp_bit(slot);
}

void IssueStage::warp_arrived(int slot, WarpMask block, std::int64_t age) {
    ages_[slot] = age;
    block_of_slot_[slot] = block;
    scheduler_.warp_arrived(slot);
}

WarpMask IssueStage::bar_loads(Cycle now) {
    WarpMask barred = warps_.ready_for_global_loads();
    if (barred != 0) barred &= scheduler_.barred_from_loading(warps_.unpaused(), ages_, now);
    warps_.set_held_back(barred, now);
    return barred;
}

int IssueStage::ask_scheduler(int scheduler, WarpMask eligible, Cycle now) {
    Candidates candidates{.scheduler = scheduler, .eligible = eligible};
    if (reads_liveliness_) candidates.lively = warps_.lively(slots_of_scheduler_[scheduler], now);
    return scheduler_.pick(candidates, ages_);
}

void IssueStage::take_recorded_turns(WarpMask ready, Cycle now) {
    WarpMask issued = 0;
    const WarpMask eligible = take_turns(warps_, ready, now, [&](int slot) {
        InstructionStream& stream = warps_.stream(slot);
        if (stream.has_to_execute()) call_tuned<&IssueStage::execute>(*this, &stream, now);
        call_tuned<&IssueStage::issue>(*this, slot, now);
        issued |= warp_bit(slot);
    });
    recorder_->note_passed_over(now, eligible & ~issued);
}

void IssueStage::execute(InstructionStream* stream, Cycle now) { stream->execute(load_store_, chip_, now); }

void IssueStage::issue(int slot, Cycle now) {
    const Operation& operation = warps_.stream(slot).next();
    warps_.book_issue(slot, now);
    Stall result;
    if (is_shared(operation.pipe)) {
        result = operation.pipe == Pipe::LoadStore ? send_to_memory(slot, now) : send_to_shared_unit(slot, now);
        still_eligible_ &= ~warps_.wanting(operation.pipe) | with_room(still_eligible_, operation.pipe, 0, now);
    } else {
        result = {warps_.unit(slot).accept(operation.interval, now) + operation.latency, operation.index};
    }
    if (recorder_ != nullptr) record(slot, result, now);
    const WarpMask freed = warps_.move_on(slot, result, now);
    if (freed != 0) release(slot, freed, now);
}

Stall IssueStage::send_to_shared_unit(int slot, Cycle now) {
    const InstructionStream& stream = warps_.stream(slot);
    const Operation& operation = stream.next();
    double interval = operation.interval;
    Cycle latency = operation.latency;
    if (operation.access.kind == AccessKind::Constant) {
        // The constant cache serves one address at a time.
        const int further_addresses = std::max(0, stream.noted_access() - 1);
        latency += static_cast<Cycle>(further_addresses * interval);
        interval += further_addresses * interval;
    }
    return {warps_.unit(slot).accept(interval, now) + latency, operation.index};
}

Stall IssueStage::send_to_memory(int slot, Cycle now) {
    const InstructionStream& stream = warps_.stream(slot);
    const AccessPlan& access = stream.next().access;
    const int request =
        access.is_spill() ? load_store_.prepare_spill(access, stream.place().local_base) : stream.noted_access();
    if (request == LoadStoreUnit::no_request) return {now + 1, stream.next_index()};

    Completion& completion = load_store_.accept(request, now);
    completion.slot = slot;
    completion.operation = stream.next_index();
    if (recorder_ != nullptr) completion.logged_as = recorder_->index_of_issue_at(now);
    warps_.note_access_in_flight(slot);
    return {Stall::unknown, stream.next_index()};
}

void IssueStage::record(int slot, Stall result, Cycle now) {
    const InstructionStream& stream = warps_.stream(slot);
    Issue issue{.cycle = static_cast<std::uint32_t>(now),
                .pc = stream.next().pc,
                .slot = static_cast<std::uint8_t>(slot),
                .unit = unit_of(stream.next().pipe)};
    if (result.until() != Stall::unknown) {
        issue.done = static_cast<std::uint32_t>(result.until());
        issue.left_queue = issue.cycle;
    }
    recorder_->note_issue(issue);
    warps_.log_issue(slot, now);
}

void IssueStage::release(int slot, WarpMask freed, Cycle now) {
    int index_in_block = 0;
    for (const int other : Bits(block_of_slot_[slot])) {
        if ((freed & warp_bit(index_in_block)) != 0) warps_.release_from_barrier(other, now);
        ++index_in_block;
    }
}

}  // namespace warpglass
