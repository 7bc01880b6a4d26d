#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "core/policies/gto.h"
#include "core/support/processor.h"
#include "core/support/random.h"
#include "core/timing/lines_seen.h"
#include "core/timing/load_store_unit.h"
#include "core/timing/recorders.h"
#include "core/timing/residency.h"
#include "core/timing/waits.h"
#include "core/timing/wake_wheel.h"
#include "core/timing/warp_states.h"

namespace warpglass {

/// What all SMs share.
struct ChipParts {
    const Plan& plan;
    Run& run;
    MemorySystem& memory;
    WarpRecorder* followed = nullptr;
    double nanoseconds = 0;
    bool has_retired_block = false;
};

/// One streaming multiprocessor, cycle by cycle. An instruction is executed when it issues; a scoreboard then
/// says when its result may be used. Stalled warps sleep until an event wakes them.
class Sm {
public:
    Sm(ChipParts& chip, int index, SmRecorder* recorder);

    const Residency& residency() const { return residency_; }
    void start_block(TimedLaunch& launch, int block_id, Cycle now);
    void set_block_target(int blocks, Cycle now);

    /// Runs cycle `now` on the SMs that `due` picks out, and sets when anything can next happen on each.
    static void step(std::uint64_t due, Sm* const* sms, Cycle* wakes, Cycle now);

    /// The warps as Equalizer counts them in cycle `now`, which has just been run or skipped.
    WarpCounters sample(Cycle now) const;
    /// DYNCTA's counters since the start of the run.
    std::pair<Cycle, Cycle> idle_and_blocked_cycles(Cycle now) const;
    /// Closes the books at `now`, without changing the SM.
    SmTotals totals(Cycle now) const;

    /// Whether no warp here can do anything new by itself.
    bool is_stuck() const;
    /// Names a warp for a deadlock or for reaching the cycle limit, unless `fault` names a better one already.
    void blame(bool is_deadlock, std::optional<Fault>& fault) const;

private:
    struct alignas(64) Slot {
        const TimedInstruction* code = nullptr;
        InstructionTally* tallies = nullptr;
        int pc = 0;  ///< Of its next instruction.
        int last_pc = 0;
        unsigned fetched = 0;
        int run_ahead = 0;  ///< Instructions that have been executed, on these lanes, and are yet to issue.
        LaneMask lanes = 0;
        LaneMask threads = 0;
        bool is_followed = false;
        LinesSeen lines_seen;
        TimedLaunch* launch = nullptr;
        Scoreboard scoreboard;
        Warp warp;

        BlockSlot* block_slot = nullptr;
        Cycle arrived = 0;
        int accesses_in_flight = 0;
        Cycle drained_at = 0;
    };

    static void step_each(std::uint64_t due, Sm* const* sms, Cycle* wakes, Cycle now);
    WARPGLASS_AVX2 static void step_each_with_avx2(std::uint64_t due, Sm* const* sms, Cycle* wakes, Cycle now);
    Cycle run_cycle(Cycle now);
    /// Returns whether any warp was eligible.
    bool issue_from_schedulers(Cycle now);
    int pick(int scheduler, WarpMask eligible);
    /// The ready warps whose unit is one of those that the schedulers share, and has room.
    WarpMask eligible_for_shared_units(Cycle now) const;
    /// The ready warps whose next instruction is such an access.
    WarpMask ready_for(bool TimedInstruction::* access) const;
    /// Returns the slots whose next state is still to be worked out.
    WarpMask issue(int index, int scheduler, Cycle now);
    WARPGLASS_OUT_OF_LINE WarpMask release_from_barrier(const BlockSlot& block_slot, WarpMask warps, Cycle now);
    /// Executes the instruction that issues. Returns the warps of its block that a barrier let go.
    WarpMask execute(Slot& slot, int index, Cycle now);
    /// Reads where the warp's paths have led it.
    void locate(int index);
    /// Notes what its next instruction needs.
    void look_ahead(int index);
    void reserve_results(Slot& slot, int index, int scheduler, Cycle now);
    void hold_for_fetch(Slot& slot, Waits& waits, Cycle now) const;
    void tally(Slot& slot);
    WARPGLASS_OUT_OF_LINE void run_load_store_unit(Cycle now);
    void complete(const Completion& completion, Cycle now);

    /// Works out a warp's state from cycle `at` on, and when to look again.
    void classify(int index, Cycle at);
    /// Books all of a ready warp's coming waits at once, and wakes it only after the last. False if they are too long.
    bool try_to_coast(int index, Cycle at);
    WARPGLASS_OUT_OF_LINE void classify_stopped(int index, Cycle at);
    WARPGLASS_OUT_OF_LINE void record_wait(int index, WarpState state, Cycle at, Cycle until);
    void enter(int index, WarpState state, int cause, Cycle at);
    void drain(int index, Cycle at);
    WARPGLASS_OUT_OF_LINE void retire_blocks(Cycle now);
    WARPGLASS_OUT_OF_LINE void record_ready_warps(WarpMask eligible, Cycle now);
    void track_idleness(Cycle at);
    Cycle next_step(Cycle now) const;
    WarpMask in(WarpState state) const { return states_.in(state); }
    /// Eligible stands for "ready" here: each cycle then sorts it into issued, eligible or throttled.
    WarpMask ready() const { return in(WarpState::Eligible) & ~coasting_; }

    ChipParts& chip_;
    const Timing& timing_;
    Activity& activity_;
    int index_;
    int scheduler_count_;
    SmRecorder* recorder_;
    std::unique_ptr<WarpScheduler> scheduler_;
    GreedyThenOldest* plain_greedy_;  ///< The scheduler, if it is the usual one, which is worth inlining.
    bool gates_loads_;
    bool may_coast_;  ///< Nothing follows or cuts short a warp's waits: no recorder, pause or pool.

    LoadStoreUnit load_store_;
    Residency residency_;
    Random random_;

    std::vector<Slot> slots_;
    WarpAges ages_{};
    std::int64_t arrivals_ = 0;
    std::vector<Cycle> code_ready_;  ///< Per launch: when its first instructions have been fetched.
    WakeWheel wheel_;
    Cycle now_ = 0;
    std::vector<Completion> completions_;

    WarpStates states_;
    std::array<Waits, 64> waits_;
    WarpMask coasting_ = 0;                 ///< They wait, but `states_` holds them as ready.
    WarpMask stopped_ = 0;                  ///< Ended, or at a barrier.
    EnumArray<Unit, WarpMask> wants_unit_;  ///< By each warp's next instruction.

    WarpMask just_issued_ = 0;
    WarpMask finished_ = 0;  ///< Each was the last warp of its block.
    /// Takes an instruction when no more than its queue's worth of work is ahead of it.
    struct Pipeline {
        double free_at = 0;
        Cycle opens_at = 0;
    };

    struct IssuePort {
        WarpMask slots = 0;
        Pipeline alu;
        int next = 0;  ///< The scheduler whose turn follows.
    };

    std::array<IssuePort, most_schedulers> ports_;
    EnumArray<Unit, Pipeline> shared_units_;
    int first_scheduler_ = 0;

    std::int64_t issues_ = 0;
    std::int64_t passed_over_ = 0;
    std::int64_t resident_warp_cycles_ = 0;
    Cycle idle_since_ = 0;
    Cycle idle_cycles_ = 0;
};

}  // namespace warpglass
