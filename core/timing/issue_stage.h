#pragma once

#include <algorithm>
#include <array>
#include <bit>

#include "core/policies/gto.h"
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
    /// `warps` is the wiring's own. The SM knows where that lies without loading a pointer, in every cycle.
    void run(WarpTable& warps, Cycle now);
    /// Whether it could have anything to do in the cycle after `now`, even if no warp wakes.
    bool is_restless(const WarpTable& warps, Cycle now) const;

private:
    /// What the schedulers have to do in one cycle.
    struct Turns {
        WarpMask eligible = 0;
        /// A bit for each scheduler with an eligible warp. Those that come after the wrap lie `most_schedulers` higher.
        unsigned order = 0;
    };

    Turns find_turns(const WarpTable& warps, WarpMask ready, Cycle now) const;
    Turns find_turns(const WarpTable& warps, WarpMask ready, Cycle now, unsigned schedulers) const;
    /// The warps if the unit has room, and else none.
    WarpMask with_room(WarpMask warps, Pipe pipe, int scheduler, Cycle now) const;
    WarpMask with_room_in_shared_units(const WarpTable& warps, Cycle now) const;
    WARPGLASS_OUT_OF_LINE WarpMask bar_loads(Cycle now);
    int pick(int scheduler, WarpMask eligible, Cycle now);
    WARPGLASS_OUT_OF_LINE int ask_scheduler(int scheduler, WarpMask eligible, Cycle now);
    /// Calls `issue` with each scheduler's pick. Returns the warps that were eligible.
    template <class Issue>
    WarpMask take_turns(const WarpTable& warps, WarpMask ready, Cycle now, Issue issue);
    WARPGLASS_OUT_OF_LINE void take_recorded_turns(WarpMask ready, Cycle now);
    void execute(InstructionStream* stream, Cycle now);
    /// For any operation, once the PTX that it needs has been executed.
    void issue(int slot, Cycle now);
    /// Each returns when the result will be there.
    Stall send_to_shared_unit(int slot, Cycle now);
    Stall send_to_memory(int slot, Cycle now);
    WARPGLASS_OUT_OF_LINE void record(int slot, Stall result, Cycle now);
    WARPGLASS_OUT_OF_LINE void release(int slot, WarpMask freed, Cycle now);

    ChipParts& chip_;
    WarpScheduler& scheduler_;
    GreedyThenOldest* greedy_;  ///< The scheduler again if it is the usual one, whose pick can then be inlined.
    WarpTable& warps_;
    Pipelines& pipelines_;
    LoadStoreUnit& load_store_;
    SmRecorder* recorder_;
    int scheduler_count_;
    bool bars_loads_;
    bool reads_liveliness_;
    WarpMask still_eligible_ = 0;  ///< In this cycle, in which an earlier issue may have filled a shared unit.
    std::array<WarpMask, most_schedulers> slots_of_scheduler_{};
    std::array<WarpMask, 64> block_of_slot_{};
    WarpAges ages_{};
};

// What follows runs in every cycle, and is here so that the SM's loop can inline it.

inline WarpMask IssueStage::with_room(WarpMask warps, Pipe pipe, int scheduler, Cycle now) const {
    // The sign of a difference, since a branch here would often be mispredicted.
    const auto if_full = static_cast<WarpMask>((now - pipelines_.full(pipe, scheduler).until()) >> 63);
    return warps & ~if_full;
}

inline WarpMask IssueStage::with_room_in_shared_units(const WarpTable& warps, Cycle now) const {
    WarpMask found = 0;
    for (const Pipe pipe : {Pipe::Special, Pipe::Double, Pipe::LoadStore})
        found |= with_room(warps.wanting(pipe), pipe, 0, now);
    return found;
}

inline void IssueStage::run(WarpTable& warps, Cycle now) {
    WarpMask ready = warps.ready();
    if (bars_loads_) [[unlikely]]
        ready &= ~bar_loads(now);
    if (ready == 0) return;
    if (recorder_ != nullptr) [[unlikely]]
        return take_recorded_turns(ready, now);
    take_turns(warps, ready, now, [&](int slot) {
        InstructionStream& stream = warps.stream(slot);
        if (stream.has_to_execute()) call_tuned<&IssueStage::execute>(*this, &stream, now);
        if (stream.next().is_routine) return warps.issue_routine(slot, now);
        call_tuned<&IssueStage::issue>(*this, slot, now);
    });
}

inline IssueStage::Turns IssueStage::find_turns(const WarpTable& warps, WarpMask ready, Cycle now,
                                                unsigned schedulers) const {
    const WarpMask for_floats = ready & warps.wanting(Pipe::Float);
    const WarpMask for_integers = ready & warps.wanting(Pipe::Integer);
    WarpMask eligible = (for_floats | for_integers) == ready ? 0 : ready & with_room_in_shared_units(warps, now);
    unsigned with_work = 0;
    for (unsigned scheduler = 0; scheduler < schedulers; ++scheduler) {
        const WarpMask for_own_units =
            with_room(for_floats, Pipe::Float, scheduler, now) | with_room(for_integers, Pipe::Integer, scheduler, now);
        eligible |= for_own_units & slots_of_scheduler_[scheduler];
        with_work |= unsigned{(eligible & slots_of_scheduler_[scheduler]) != 0} << scheduler;
    }
    // The schedulers take turns at being first, since they compete for the shared units.
    const unsigned first = static_cast<unsigned>(now) % schedulers;
    const unsigned from_first = with_work >> first << first;
    return {.eligible = eligible, .order = from_first | (with_work ^ from_first) << most_schedulers};
}

inline IssueStage::Turns IssueStage::find_turns(const WarpTable& warps, WarpMask ready, Cycle now) const {
    // With a constant, the compiler unrolls the loop.
    if (scheduler_count_ == 4) return find_turns(warps, ready, now, 4);
    if (scheduler_count_ == 2) return find_turns(warps, ready, now, 2);
    return find_turns(warps, ready, now, scheduler_count_);
}

template <class Issue>
WarpMask IssueStage::take_turns(const WarpTable& warps, WarpMask ready, Cycle now, Issue issue) {
    // Finding first which schedulers have work leaves one branch to mispredict, where each would have its own.
    const auto [eligible, order] = find_turns(warps, ready, now);
    still_eligible_ = eligible;
    for (const int turn : Bits(order)) {
        const int scheduler = turn & (most_schedulers - 1);
        const WarpMask choice = still_eligible_ & slots_of_scheduler_[scheduler];
        if (choice == 0) continue;
        const int picked = pick(scheduler, choice, now);
        if (picked != WarpScheduler::nobody) issue(picked);
    }
    return eligible;
}

inline bool IssueStage::is_restless(const WarpTable& warps, Cycle now) const {
    // Only a full load/store queue can be slept through: whatever empties it is an event of that unit.
    const bool must_watch_queue = bars_loads_ || pipelines_.full(Pipe::LoadStore, 0).is_over(now + 1);
    const WarpMask asleep = must_watch_queue ? 0 : warps.wanting(Pipe::LoadStore);
    return (warps.ready() & ~asleep) != 0;
}

inline int IssueStage::pick(int scheduler, WarpMask eligible, Cycle now) {
    if (greedy_ == nullptr) [[unlikely]]
        return ask_scheduler(scheduler, eligible, now);
    return greedy_->GreedyThenOldest::pick({scheduler, eligible}, ages_);
}

}  // namespace warpglass
