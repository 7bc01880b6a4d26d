#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "core/gpu/gpu.h"
#include "core/occupancy/occupancy.h"
#include "core/scenario/arguments.h"
#include "core/scenario/scenario.h"

namespace warpglass {

/// Some of a grid's blocks, which stand for all of them in a scale model.
struct BlockSample {
    Dim3 whole_grid;
    std::shared_ptr<const std::vector<int>> ids;
};

struct LaunchPlan {
    std::shared_ptr<const ptx::Kernel> kernel;
    Dim3 grid;
    Dim3 problem_size;
    Demand demand;
    Occupancy occupancy;
    int own_smem = 0;      ///< What the kernel needs at this block size, static and dynamic.
    int dynamic_smem = 0;  ///< What its code gets, which a "what if" never takes away.
    int block_limit = 0;   ///< Resident blocks per SM, under the scenario's cap too.
    int stream = 0;
    WarpFormation warp_formation = WarpFormation::InOrder;
    Names names;
    Arguments arguments;
    /// When set, `grid` only counts the sample, and buffers are filled where they are first touched.
    std::optional<BlockSample> sample;

    Dim3 block() const { return demand.block; }
    /// The linear ID of the thread in a lane, which is counted through the whole block.
    int thread_in(int block_lane) const { return thread_in_lane(warp_formation, block(), block_lane); }
};

/// A scenario with its names looked up and its defaults filled in. Making one is quick, and allocates no buffer.
struct Plan {
    Scenario scenario;
    Gpu gpu;
    Placement placement = Placement::RoundRobin;
    Reconvergence reconvergence = Reconvergence::Stack;
    int hardware_queues = 1;
    std::vector<LaunchPlan> launches;
    std::vector<PlannedBuffer> shared_buffers;
    /// Why it can't run. The occupancy figures hold all the same.
    std::optional<Problem> obstacle;

    int block_limit() const;
    int l1_bytes() const;
};

Result<Gpu> gpu_of(const Scenario& scenario);

/// Fails when the GPU or a kernel can't be had. Anything else becomes the plan's `obstacle`.
Result<Plan> make_plan(const Scenario& scenario);
/// The same, but the launches' arguments and the buffers are left out.
Result<Plan> make_plan_without_arguments(const Scenario& scenario);

}  // namespace warpglass
