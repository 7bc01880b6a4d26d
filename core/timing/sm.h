#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "core/support/processor.h"
#include "core/support/random.h"
#include "core/timing/issue_stage.h"
#include "core/timing/residency.h"
#include "core/timing/sm_prefetcher.h"

namespace warpglass {

/// Both give the same run. The second is slow, and is there to show that.
enum class Pace : std::uint8_t { SkipsIdleCycles, TicksEveryCycle };

/// What the policies read from an SM at an epoch's end.
struct SmCounters {
    WarpCounters sums;  ///< Over the samples.
    int samples = 0;
    // Since the start of the run:
    Cycle idle_cycles = 0;
    Cycle blocked_cycles = 0;
};

/// One streaming multiprocessor:
///
///     blocks ─► warp table ─► issue stage ─┬─► pipelines ──────────────────────┐
///                   ▲                      └─► load/store unit ◄─► L2 and DRAM │
///                   └───────────── results wake their warps ◄──────────────────┘
class Sm {
public:
    Sm(ChipParts& chip, int index, SmRecorder* recorder, Pace pace);
    Sm(const Sm&) = delete;
    Sm& operator=(const Sm&) = delete;
    Sm(Sm&&) = delete;
    Sm& operator=(Sm&&) = delete;
    ~Sm() = default;

    const Residency& residency() const { return residency_; }
    /// What it has sent to the L2 since it last ran.
    Outbox& outbox() { return load_store_.outbox(); }

    /// Takes a block, which starts as soon as the SM can start it.
    void assign_block(TimedLaunch& launch, int block_id, Cycle now);
    void set_block_target(int blocks, Cycle now);

    // For preemption:
    /// A stopped SM pauses every warp that it has or gets.
    void set_stopped(bool is_stopped, Cycle now);
    /// Whether it has no block to start, and no warp waits for memory.
    bool is_still() const { return next_block_start_ == never && warps_.is_still(); }
    /// Leaves a stopped SM empty, and free to run other blocks.
    void put_blocks_away(Cycle now);
    /// Leaves an empty SM stopped, with the blocks that were put away.
    void bring_blocks_back(Cycle now);

    /// The first cycle in which it has anything to do.
    Cycle due_at() const { return due_at_; }
    /// Runs its cycles before `end`. A kernel's fault stops it, and is kept in `fault()`. `next` is the SM that this
    /// thread runs next, or null. Returns how many cycles had anything to do.
    int run_until(Cycle end, Sm* next);
    const std::optional<Fault>& fault() const { return fault_; }

    /// Ends an epoch at `now`, and starts the next one's samples.
    SmCounters take_counters(Cycle now);
    /// See WarpTable::report.
    SmTotals report(Cycle now, std::vector<OperationTallies>& tallies, SmRecorder* recorder) const;

    /// Whether no warp here can do anything new by itself.
    bool is_stuck() const;
    /// Names a warp for a deadlock or for reaching the cycle limit, unless `fault` names a better one already.
    void blame(bool is_deadlock, std::optional<Fault>& fault) const;

private:
    void begin_prefetching(Cycle end);
    int run_cycles(Cycle end, SmPrefetcher* ahead);
    void run_cycle(Cycle now);
    /// Does what only some cycles begin with, and returns when it has more to do.
    WARPGLASS_OUT_OF_LINE Cycle do_chores(Cycle now, SmPrefetcher& ahead);
    Cycle next_event_after(Cycle now);
    void take_samples_before(Cycle now);
    void start_blocks(Cycle now);
    void start_block(BlockSlot& block_slot, Cycle now);
    void give_ages(const BlockSlot& block_slot);
    void follow_pauses(Cycle now);
    void run_load_store_unit(Cycle now);
    WARPGLASS_OUT_OF_LINE void retire_warps(WarpMask slots, Cycle now);
    bool is_idle() const { return warps_.ready() == 0 && load_store_.is_empty(); }
    /// A run can end within a quantum that the SM has idled through, and then this takes those cycles back.
    Cycle idle_cycles_before(Cycle now) const {
        return idle_cycles_ + Cycle{idle_since_ != never} * (now - idle_since_);
    }

    ChipParts& chip_;
    int index_;
    Pace pace_;
    bool is_prefetched_;
    SmRecorder* recorder_;
    Cycle due_at_ = 0;
    Cycle epoch_start_ = 0;
    Cycle next_sample_;
    Cycle next_block_start_ = never;
    bool is_stopped_ = false;

    std::unique_ptr<WarpScheduler> scheduler_;
    Pipelines pipelines_;
    WarpTable warps_;
    LoadStoreUnit load_store_;
    IssueStage issue_stage_;
    SmPrefetcher prefetcher_;
    Residency residency_;

    Random random_;
    std::int64_t blocks_started_ = 0;
    std::vector<Cycle> code_ready_;  ///< Per launch: when its first instructions have been fetched.
    SmCounters counters_;
    Cycle idle_cycles_ = 0;
    Cycle idle_since_ = 0;  ///< Of the cycles that are not counted yet.
    Stopwatch busy_;
    std::optional<Fault> fault_;
};

}  // namespace warpglass
