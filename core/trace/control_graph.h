#pragma once

#include <cstdint>
#include <vector>

#include "core/ptx/kernel.h"
#include "core/trace/logs.h"

/// A kernel's branches as a graph, and where a warp's lanes stand in it.
namespace warpglass {

/// Instructions that are entered only at the first and left only at the last.
struct BasicBlock {
    int first_pc = 0;
    int last_pc = 0;
    std::vector<int> successors;  ///< As indices of blocks.
    int depth = 0;                ///< Every edge leads deeper, except one that closes a loop.
};

/// The blocks that the warp ran and those that it could have gone to from them, in the code's order.
std::vector<BasicBlock> control_graph(const ptx::Kernel& kernel, const WarpLog& log);

/// The index of the block that holds `pc`; -1 for none.
int block_holding(const std::vector<BasicBlock>& blocks, int pc);

enum class LaneState : std::uint8_t { Running, Ready, AtJoin, Blocked };

/// Lanes that stand at one instruction.
struct LaneGroup {
    int pc = 0;
    LaneMask lanes = 0;
    LaneState state = LaneState::Running;
};

/// Where the lanes stood as the step began, the running group first.
std::vector<LaneGroup> lane_groups(const WarpStep& step);

}  // namespace warpglass
