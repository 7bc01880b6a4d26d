#pragma once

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
    int unfinished = 0;  ///< Warps.
};

/// Which blocks one SM holds, what they leave free, and which of them are paused.
class Residency {
public:
    Residency(const Plan& plan, Run& run, int sm);

    /// How many more blocks of this launch would fit and be allowed.
    int room_for(const TimedLaunch& launch) const;
    /// Takes a block_slot and warp slots for a block.
    BlockSlot& admit(TimedLaunch& launch, int block_id, Cycle now);
    void release(BlockSlot& block_slot, Cycle now);

    int target() const { return target_; }
    void set_target(int blocks) { target_ = blocks; }
    /// Pauses the newest blocks or resumes the oldest until the target is met. Returns the slots affected.
    WarpMask meet_target(Cycle now);
    WarpMask paused_slots() const { return paused_slots_; }
    /// Of the newest block that the SM was given.
    int warps_per_block() const { return warps_per_block_; }
    /// The cycles before `now` in which it held a block.
    Cycle busy_cycles(Cycle now) const { return busy_cycles_ + (by_age_.empty() ? 0 : now - busy_since_); }

private:
    void account(const TimedLaunch& launch, int blocks);

    Run& run_;
    int sm_;
    int most_blocks_;
    std::vector<BlockSlot> block_slots_;
    std::vector<BlockSlot*> by_age_;  ///< The paused ones are the last.
    std::vector<int> blocks_of_launch_;
    EnumArray<Resource, std::int64_t> free_;
    WarpMask free_slots_;
    WarpMask paused_slots_ = 0;
    int paused_ = 0;
    int target_;
    int warps_per_block_;
    Cycle busy_since_ = 0;
    Cycle busy_cycles_ = 0;
};

}  // namespace warpglass
