#pragma once

#include <algorithm>
#include <array>
#include <bit>

#include "core/policies/warp_scheduler.h"
#include "core/timing/load_store_unit.h"
#include "core/timing/warp_table.h"

namespace warpglass {

/// One SM's schedulers. In each cycle, each picks one of its warps that is ready and whose unit has room.
class IssueStage {
public:
    /// The parts of the SM around it.
    struct Wiring {
        WarpScheduler& scheduler;
        WarpTable& warps;
        Pipelines& pipelines;
        LoadStoreUnit& load_store;
        SmRecorder* recorder;
    };

    IssueStage(ChipParts& chip, const Wiring& wiring);

    /// `block` holds the slots of the warp's whole block. A lower age is older.
    void warp_arrived(int slot, WarpMask block, std::int64_t age);
    void run(Cycle now);
    /// Whether it could have anything to do in the cycle after `now`, even if no warp wakes.
    bool is_restless(Cycle now) const;

private:
    WarpMask with_room(Pipe pipe, int scheduler, Cycle now) const;
    WarpMask with_room_in_shared_units(Cycle now) const;
    WARPGLASS_OUT_OF_LINE WarpMask bar_loads(Cycle now);
    int pick(int scheduler, WarpMask eligible, Cycle now);
    void issue(int slot, int scheduler, Cycle now);
    /// Each returns when the result will be there.
    Stall send_to_pipeline(InstructionStream& stream, int scheduler, Cycle now);
    WARPGLASS_OUT_OF_LINE Stall send_to_memory(InstructionStream& stream, Cycle now);
    WARPGLASS_OUT_OF_LINE void record(const InstructionStream& stream, Stall result, Cycle now);
    WARPGLASS_OUT_OF_LINE void release(int slot, WarpMask freed, Cycle now);

    ChipParts& chip_;
    Activity& activity_;
    WarpScheduler& scheduler_;
    WarpTable& warps_;
    Pipelines& pipelines_;
    LoadStoreUnit& load_store_;
    SmRecorder* recorder_;
    int scheduler_count_;
    bool bars_loads_;
    bool reads_liveliness_;
    std::array<WarpMask, most_schedulers> slots_of_scheduler_{};
    std::array<WarpMask, 64> block_of_slot_{};
    WarpAges ages_{};
};

// What follows runs in every cycle, and is here so that the SM's loop can inline it.

inline WarpMask IssueStage::with_room(Pipe pipe, int scheduler, Cycle now) const {
    // A product, since a branch here would often be mispredicted.
    return warps_.wanting(pipe) * WarpMask{pipelines_.full(pipe, scheduler).is_over(now)};
}

inline WarpMask IssueStage::with_room_in_shared_units(Cycle now) const {
    return with_room(Pipe::Special, 0, now) | with_room(Pipe::Double, 0, now) | with_room(Pipe::LoadStore, 0, now);
}

inline void IssueStage::run(Cycle now) {
    WarpMask ready = warps_.ready();
    if (bars_loads_) ready &= ~bar_loads(now);
    if (ready == 0) return;

    const bool all_want_own_units = (ready & ~(warps_.wanting(Pipe::Float) | warps_.wanting(Pipe::Integer))) == 0;
    WarpMask for_shared_units = all_want_own_units ? 0 : ready & with_room_in_shared_units(now);
    WarpMask passed_over = for_shared_units;
    // The schedulers take turns at being first, since they compete for the shared units.
    auto scheduler = static_cast<int>(static_cast<std::uint32_t>(now) % static_cast<std::uint32_t>(scheduler_count_));
    for (int turn = 0; turn < scheduler_count_; ++turn) {
        const WarpMask for_own_units =
            with_room(Pipe::Float, scheduler, now) | with_room(Pipe::Integer, scheduler, now);
        const WarpMask eligible = slots_of_scheduler_[scheduler] & ready & (for_own_units | for_shared_units);
        passed_over |= eligible;
        const int picked = eligible == 0 ? WarpScheduler::nobody : pick(scheduler, eligible, now);
        if (picked != WarpScheduler::nobody) {
            issue(picked, scheduler, now);
            passed_over &= ~warp_bit(picked);
            if (for_shared_units != 0) for_shared_units &= ~warp_bit(picked) & with_room_in_shared_units(now);
        }
        scheduler = scheduler + 1 == scheduler_count_ ? 0 : scheduler + 1;
    }
    if (recorder_ != nullptr) recorder_->note_passed_over(now, passed_over);
}

inline bool IssueStage::is_restless(Cycle now) const {
    // Only a full load/store queue can be slept through: whatever empties it is an event of that unit.
    const bool must_watch_queue = bars_loads_ || pipelines_.full(Pipe::LoadStore, 0).is_over(now + 1);
    const WarpMask asleep = must_watch_queue ? 0 : warps_.wanting(Pipe::LoadStore);
    return (warps_.ready() & ~asleep) != 0;
}

inline int IssueStage::pick(int scheduler, WarpMask eligible, Cycle now) {
    Candidates candidates{.scheduler = scheduler, .eligible = eligible};
    if (reads_liveliness_) candidates.lively = warps_.lively(slots_of_scheduler_[scheduler], now);
    return scheduler_.pick(candidates, ages_);
}

inline void IssueStage::issue(int slot, int scheduler, Cycle now) {
    InstructionStream& stream = warps_.stream(slot);
    const Operation& operation = stream.next();
    stream.execute(load_store_, chip_, now);
    const Stall result =
        operation.pipe == Pipe::LoadStore ? send_to_memory(stream, now) : send_to_pipeline(stream, scheduler, now);
    ++activity_.issues;
    activity_.instructions += operation.instructions;
    activity_.lanes += operation.instructions * std::popcount(stream.lanes());
    if (recorder_ != nullptr) record(stream, result, now);
    const WarpMask freed = warps_.issue(slot, result, now);
    if (freed != 0) release(slot, freed, now);
}

inline Stall IssueStage::send_to_pipeline(InstructionStream& stream, int scheduler, Cycle now) {
    const Operation& operation = stream.next();
    double interval = operation.interval;
    Cycle latency = operation.latency;
    if (operation.access.kind == AccessKind::Constant) {
        // The constant cache serves one address at a time.
        const int further_addresses = std::max(0, stream.take_access() - 1);
        latency += static_cast<Cycle>(further_addresses * interval);
        interval += further_addresses * interval;
    }
    return {pipelines_.accept(operation.pipe, scheduler, interval, now) + latency, stream.next_index()};
}

}  // namespace warpglass
