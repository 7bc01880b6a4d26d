#pragma once

#include <cstdint>
#include <functional>

#include "core/scenario/plan.h"

namespace warpglass {

/// What an untimed look at a few of a launch's blocks shows, for sizing a scale model. The plan has that one launch.
/// These throw KernelFault, and reject when they are cancelled.

/// The mean over blocks from all over the grid.
double instructions_per_block(const Plan& plan, const std::function<bool()>& is_cancelled);

/// How far the blocks that are on the chip together use the same data.
struct Sharing {
    /// The distinct sectors of some waves, over what a model's blocks would touch if they grew to those waves without
    /// sharing more: 1 for a stream, and the model's share of the chip for a table that all blocks read.
    double distinct_share = 1;
    // The same for reads and for writes alone, since writes may never leave the L2.
    double distinct_read_share = 1;
    double distinct_written_share = 1;
    /// The same for whole lines, by which the L2's room goes.
    double distinct_line_share = 1;
    std::int64_t waves_to_fill_l2 = 0;
    /// An L2 of twice the size would save over a third of the reads, so the time hangs on just which lines it drops.
    bool nearly_fits_l2 = false;
    bool has_common_atomics = false;
};

Sharing survey_sharing(const Plan& plan, std::int64_t model_blocks, const std::function<bool()>& is_cancelled);

/// In [0, 1). The turns of successive steps spread evenly, and keep to no period.
double golden_turn(std::int64_t step);

/// The plan with only these blocks of its one launch.
Plan with_sample(Plan plan, std::vector<int> ids);

}  // namespace warpglass
