#pragma once

#include "core/execution/bypass_check.h"
#include "core/execution/context.h"

namespace warpglass {

/// A block's barriers. Threads that have returned count as arrived, as on hardware; threads that went round
/// a barrier to the code behind it, or wait at another, are a fault.
class Barriers {
public:
    explicit Barriers(Grid& grid) : grid_(grid), bypass_check_(grid) {}

    /// The running path has executed a barrier instruction.
    void reach(const ptx::Instruction& instruction, Context& context);
    /// Every path of the warp now waits at the barrier, or the warp has ended. Returns the block's warps
    /// that this sets free, by their index in the block.
    WarpMask warp_stopped(Context& context);
    /// Opens each barrier that has all its warps.
    WarpMask open_full(Context& context);

private:
    WarpMask open(Context& context, int id);
    void write_reductions(const Context& opener, Warp& warp, const Barrier& barrier);

    Grid& grid_;
    BypassCheck bypass_check_;
};

}  // namespace warpglass
