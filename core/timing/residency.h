#pragma once

#include <deque>
#include <vector>

#include "core/execution/warp.h"
#include "core/timing/chip_parts.h"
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
    Residency(const ChipParts& chip, int sm);

    /// How many more blocks of this launch would fit and be allowed.
    int room_for(const TimedLaunch& launch) const;
    /// Takes a block slot and warp slots for a block, and puts it in line to start.
    void admit(TimedLaunch& launch, int block_id, Cycle now);
    /// When the first block in line starts; `never` if there is none.
    Cycle next_start() const;
    WarpMask slots_starting_before(Cycle end) const;
    BlockSlot& take_next_to_start();
    /// These warps have ended. Returns whether a block ended with them.
    bool release_warps(WarpMask slots, Cycle now);

    int target() const { return target_; }
    /// Pauses the newest blocks, or resumes the oldest, until this many run.
    void set_target(int blocks, Cycle now);
    WarpMask paused_slots() const { return paused_slots_; }
    /// Of the newest block that the SM was given.
    int warps_per_block() const { return warps_per_block_; }

    int blocks() const { return count_of(by_age_); }
    /// The registers of the warps that have not ended, and the blocks' shared memory.
    std::int64_t state_bytes() const;
    /// Frees all that the blocks hold, and keeps them for `bring_back`.
    void put_away(Cycle now);
    /// The SM must be empty. Returns the blocks, oldest first, each in the slots that it had.
    const std::vector<BlockSlot*>& bring_back(Cycle now);

private:
    void open_record(BlockSlot& block_slot, int block_id, Cycle start);
    void account(const TimedLaunch& launch, int blocks);
    void release(BlockSlot& block_slot, Cycle now);
    void pause(BlockSlot& block_slot, Cycle now);
    void resume(BlockSlot& block_slot, Cycle now);

    const Timing& timing_;
    Run& run_;
    int sm_;
    int group_;
    int most_blocks_;
    std::vector<BlockSlot> block_slots_;
    std::vector<BlockSlot*> by_age_;  ///< The paused ones are the last.
    std::deque<BlockSlot*> in_line_;
    std::vector<BlockSlot> saved_slots_;
    std::vector<BlockSlot*> saved_by_age_;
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
