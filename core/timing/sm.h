#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "core/support/random.h"
#include "core/timing/load_store_unit.h"
#include "core/timing/recorders.h"
#include "core/timing/residency.h"
#include "core/timing/wake_wheel.h"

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

    /// Runs cycle `now`, and returns the next cycle in which anything can happen here.
    Cycle step(Cycle now);

    /// The warps as Equalizer counts them in the cycle last run or skipped.
    WarpCounters sample() const;
    /// DYNCTA's counters since the start of the run.
    std::pair<Cycle, Cycle> idle_and_blocked_cycles(Cycle now) const;
    /// Closes the books at `now`, without changing the SM.
    SmTotals totals(Cycle now) const;

    /// Whether no warp here can do anything new by itself.
    bool is_stuck() const;
    /// Names a warp for a deadlock or for reaching the cycle limit, unless `fault` names a better one already.
    void blame(bool is_deadlock, std::optional<Fault>& fault) const;

private:
    static constexpr std::uint32_t unknown = ~std::uint32_t{0};

    /// When a register's value is there, and what produces it.
    struct Pending {
        std::uint32_t ready = 0;
        std::uint32_t pc : 28 = 0;
        Level level : 3 = Level::None;
        bool is_memory : 1 = false;
    };

    struct Slot {
        Warp warp;
        Seat* seat = nullptr;
        const TimedInstruction* code = nullptr;
        std::vector<Pending> scoreboard;
        /// Eligible stands for "ready": each cycle then sorts it into issued, eligible or throttled.
        WarpState state = WarpState::Absent;
        Cycle since = 0;
        Cycle arrived = 0;
        Cycle held_until = 0;
        WarpState held_by = WarpState::Fetch;
        int last_pc = 0;
        int fetched = 0;
        int accesses_in_flight = 0;
        Cycle drained_at = 0;
        bool is_followed = false;
        std::vector<std::uint8_t> lines_seen;
    };

    WarpMask eligible_warps(int scheduler, Cycle now) const;
    /// Returns the slots that a barrier let go.
    WarpMask issue(int index, int scheduler, Cycle now);
    void reserve_results(Slot& slot, int index, int scheduler, Cycle now);
    void hold_for_fetch(Slot& slot, Cycle now) const;
    void tally(Slot& slot, const Executed& done);
    void complete(const Completion& completion, Cycle now);

    /// Works out a warp's state from cycle `at` on, and when to look again.
    void classify(int index, Cycle at);
    void check_operands(int index, Cycle at);
    void enter(int index, WarpState state, int cause, Cycle at, Cycle until = never);
    void drain(int index, Cycle at);
    void retire_blocks(Cycle now);
    void record_ready_warps(WarpMask eligible, Cycle now);
    void track_idleness(Cycle at);
    Cycle next_step(Cycle now) const;
    WarpMask& in(WarpState state) { return in_state_[static_cast<std::size_t>(state)]; }
    WarpMask in(WarpState state) const { return in_state_[static_cast<std::size_t>(state)]; }
    WarpMask unpaused() const { return ~(in(WarpState::Absent) | in(WarpState::Paused)); }

    ChipParts& chip_;
    const Timing& timing_;
    int index_;
    int scheduler_count_;
    SmRecorder* recorder_;
    std::unique_ptr<WarpScheduler> scheduler_;
    bool gates_loads_;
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

    std::array<WarpMask, enum_count<WarpState> + 1> in_state_{};
    EnumArray<Unit, WarpMask> ready_for_;
    WarpMask wants_global_ = 0;
    WarpMask wants_global_load_ = 0;
    WarpMask just_issued_ = 0;
    WarpMask finished_ = 0;  ///< Each was the last warp of its block.
    std::array<WarpMask, most_schedulers> slots_of_scheduler_{};
    std::array<double, most_schedulers> alu_free_{};
    EnumArray<Unit, double> unit_free_;
    int first_scheduler_ = 0;

    std::array<std::int64_t, enum_count<WarpState> + 1> cycles_in_{};
    std::int64_t issues_ = 0;
    std::int64_t passed_over_ = 0;
    std::int64_t resident_warp_cycles_ = 0;
    Cycle idle_since_ = 0;
    Cycle idle_cycles_ = 0;
};

}  // namespace warpglass
