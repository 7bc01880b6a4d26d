#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "core/trace/run.h"

/// The time of a launch that is too large to simulate, from a scale model: a few SMs with their share of the memory
/// system, running blocks from all over the grid. docs/estimates.md has the method and its error.
namespace warpglass {

/// Why an estimate may be further off than usual.
enum class Doubt : std::uint8_t {
    SeveralLaunches,  ///< Each is estimated alone, on its first data, and the times are added.
    Policy,           ///< A policy's decisions depend on the length of the run.
    CommonAtomics,    ///< Blocks queue on the same addresses, and the model had too few of them at once.
    BlocksSignal,     ///< Blocks read what others write, and most of those others never ran.
    LongBlocks,       ///< Too long for a model of the usual size.
    UnevenBlocks,     ///< The two samples disagree on the work in a block.
    NearlyFitsL2,     ///< The data that blocks share is about as large as the L2.
};

/// It has no buffers: most blocks never ran.
struct Estimate {
    std::optional<Fault> fault;  ///< Met by a block of the sample. There are then no figures.
    double cycles = 0;
    double time_us = 0;
    double energy_uj = 0;
    double warp_instructions = 0;
    double achieved_occupancy = 0;
    double warp_efficiency = 0;

    int model_sms = 0;  ///< The fewest, of several launches.
    std::int64_t timed_blocks = 0;
    std::int64_t blocks = 0;
    std::vector<Doubt> doubts;
};

struct EstimateOptions {
    /// The warp instructions to time for each launch. Long blocks need more.
    std::int64_t budget = 2'500'000;
    std::function<bool()> is_cancelled;
};

Result<Estimate> estimate(const Plan& plan, const EstimateOptions& options = {});

}  // namespace warpglass
