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
      activity_(chip.activity),
      scheduler_(wiring.scheduler),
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

Stall IssueStage::send_to_memory(InstructionStream& stream, Cycle now) {
    const AccessPlan& access = stream.next().access;
    const int request =
        access.is_spill() ? load_store_.prepare_spill(access, stream.place().local_base) : stream.take_access();
    if (request == LoadStoreUnit::no_request) return {now + 1, stream.next_index()};

    Completion completion{.slot = stream.place().slot, .operation = stream.next_index()};
    if (recorder_ != nullptr) completion.logged_as = recorder_->index_of_issue_at(now);
    load_store_.accept(request, completion, now);
    return Stall::for_memory(Stall::unknown, stream.next_index(), Level::None);
}

void IssueStage::record(const InstructionStream& stream, Stall result, Cycle now) {
    Issue issue{.cycle = static_cast<std::uint32_t>(now),
                .pc = stream.next().pc,
                .slot = static_cast<std::uint8_t>(stream.place().slot),
                .unit = unit_of(stream.next().pipe)};
    if (result.until() != Stall::unknown) {
        issue.done = static_cast<std::uint32_t>(result.until());
        issue.left_queue = issue.cycle;
    }
    recorder_->note_issue(issue);
}

void IssueStage::release(int slot, WarpMask freed, Cycle now) {
    int index_in_block = 0;
    for (const int other : Bits(block_of_slot_[slot])) {
        if ((freed & warp_bit(index_in_block)) != 0) warps_.release_from_barrier(other, now);
        ++index_in_block;
    }
}

}  // namespace warpglass
