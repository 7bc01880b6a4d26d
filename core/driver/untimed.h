#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/execution/fault.h"
#include "core/execution/grid.h"
#include "core/scenario/plan.h"

/// The driver with no clock. It gives what the blocks would give one after another, on any number of threads.
namespace warpglass {

struct UntimedOptions {
    /// Of one launch. Reaching it is a CycleLimit fault.
    std::optional<std::int64_t> most_instructions;
    int threads = 0;  ///< 0 for one a core. With listeners there is only one.
    /// Asked every few milliseconds with the launch's ended blocks, from any thread but one at a time. False stops.
    std::function<bool(std::int64_t)> should_continue;
};

struct UntimedLaunch {
    std::optional<Fault> fault;
    bool is_cancelled = false;
    std::int64_t instructions = 0;
    std::int64_t split_branches = 0;
    std::int64_t parallel_blocks = 0;  ///< Those whose results came from several threads.
    std::string output;
    std::vector<Bytes> buffers;  ///< From `run_untimed`: one for each of the plan's `arguments.buffers`.
};

/// Runs one launch to its end or its fault. The results are in its device.
UntimedLaunch run_grid(Grid grid, const UntimedOptions& options = {});

struct UntimedRun {
    std::optional<Fault> fault;
    std::vector<UntimedLaunch> launches;
};

/// Runs a plan's launches in order, up to any fault. A plan that can't run, or a cancellation, is a problem.
Result<UntimedRun> run_untimed(const Plan& plan, const UntimedOptions& options = {},
                               std::span<Listener* const> listeners = {});

}  // namespace warpglass
