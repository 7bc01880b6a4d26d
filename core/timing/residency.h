#pragma once

#include <deque>
#include <vector>

#include "core/execution/warp.h"
#include "core/timing/timed_launch.h"

namespace warpglass {

/// A block slot of an SM.
struct BlockSlot {
    Block block;
    TimedLaunch* launch = nullptr;  ///< Null when free.
    int record = 0;                 ///< In the run's `blocks`.
    int pause = -1;                 ///< In the run's `pauses`, while paused.
    WarpMask slots = 0;
    WarpMask unfinished = 0;
    Cycle usable_at = 0;  ///< When it can start another block.
};

/// Which blocks one SM holds, what they leave free, and which of them are paused.
class Residency {
public:
    Residency(const Plan& plan, Run& run, int sm);

    /// How many more blocks of this launch would fit and be allowed.
    int room_for(const TimedLaunch& launch) const;
    /// Takes a block slot and warp slots for a block, and puts it in line to start.
    void admit(TimedLaunch& launch, int block_id, Cycle now);
    /// When the first block in line starts; `never` if there is none.
    Cycle next_start() const;
    BlockSlot& take_next_to_start();
    /// These warps have ended. Returns whether a block ended with them.
    bool release_warps(WarpMask slots, Cycle now);

    int target() const { return target_; }
    /// Pauses the newest blocks, or resumes the oldest, until this many run.
    void set_target(int blocks, Cycle now);
    WarpMask paused_slots() const { return paused_slots_; }
    /// Of the newest block that the SM was given.
    int warps_per_block() const { return warps_per_block_; }

private:
    void account(const TimedLaunch& launch, int blocks);
    void release(BlockSlot& block_slot, Cycle now);
    void pause(BlockSlot& block_slot, Cycle now);
    void resume(BlockSlot& block_slot, Cycle now);

    const Timing& timing_;
    Run& run_;
    int sm_;
    int most_blocks_;
    std::vector<BlockSlot> block_slots_;
    std::vector<BlockSlot*> by_age_;  ///< The paused ones are the last.
    std::deque<BlockSlot*> in_line_;
    Cycle next_free_start_ = 0;
    std::vector<int> blocks_of_launch_;
    EnumArray<Resource, std::int64_t> free_;
    WarpMask free_slots_;
    WarpMask paused_slots_ = 0;
    int paused_ = 0;
    int target_;
    int warps_per_block_;
};

}  // namespace warpglass
