#pragma once

#include <map>
#include <optional>
#include <vector>

#include "core/execution/context.h"
#include "core/ptx/control_flow.h"

namespace warpglass {

/// A block's barriers. Threads that have returned count as arrived, as on hardware; threads that went round
/// a barrier to the code behind it, or wait at another, are a fault.
class Barriers {
public:
    explicit Barriers(Grid& grid) : grid_(grid) {}

    /// The running path has executed a barrier instruction.
    void reach(const ptx::Instruction& instruction, Context& context);
    /// Every path of the warp now waits at the barrier, or the warp has ended. Returns the block's warps
    /// that this sets free, by their index in the block.
    WarpMask warp_stopped(Context& context);
    /// Opens each barrier that has all its warps.
    WarpMask open_full(Context& context);

private:
    WarpMask open(Context& context, int id);
    void check_for_bypass(const Block& block, int barrier_pc);
    const std::vector<bool>& reachable_from(int pc);

    Grid& grid_;
    std::optional<ptx::ControlFlow> flow_;
    std::map<int, std::vector<bool>> reachable_;
};

}  // namespace warpglass
