#pragma once

#include <optional>
#include <vector>

#include "core/trace/run.h"

/// The watched SM in one cycle: what each warp does, and which instructions are on their way.
namespace warpglass {

struct WarpMoment {
    int slot = 0;
    int block = 0;  ///< In the run's `blocks`.
    WarpState state = WarpState::Absent;
    std::optional<int> next_pc;  ///< Unset once it has issued its last, and where the log ends first.
    int awaited_pc = 0;          ///< While it waits for a result or at a barrier.
    Level level = Level::None;
    Cycle state_ends = 0;
};

/// Unset for a slot that holds no warp.
std::optional<WarpMoment> warp_moment(const Run& run, const SmLog& log, int slot, Cycle cycle);

/// The instructions issued by `cycle` whose results are not there before it, oldest first.
std::vector<Issue> issues_in_flight(const SmLog& log, Cycle cycle);

/// The first cycle after `cycle` in which one of the slots issues; the log's end if none does.
Cycle next_issue(const SmLog& log, WarpMask slots, Cycle cycle);

/// The slot, of those given, that issues in `cycle`.
std::optional<int> issuing_slot(const SmLog& log, WarpMask slots, Cycle cycle);

/// The warp slots that any block of the run takes on this SM.
WarpMask used_slots(const Run& run, int sm);
WarpMask slots_of_scheduler(const Architecture& arch, int scheduler);
int warp_in_block(const BlockRecord& block, int slot);

}  // namespace warpglass
