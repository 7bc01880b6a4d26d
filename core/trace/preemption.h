#pragma once

#include <cstdint>
#include <optional>

#include "core/trace/run.h"

/// What the arrival of an urgent launch cost.
namespace warpglass {

enum class PreemptionPhase : std::uint8_t { NotArrived, Draining, Saving, UrgentRuns, Restoring, Over };

PreemptionPhase preemption_phase(const Run& run, Cycle cycle);
/// Whether blocks are on the SMs only to be saved or restored.
bool are_blocks_stopped(const Run& run, Cycle cycle);

struct PreemptionCost {
    double wait_us = 0;     ///< From its arrival until its first block starts.
    double latency_us = 0;  ///< From its arrival until its last block ends.
    int saved_blocks = 0;
    std::int64_t saved_bytes = 0;
    double save_us = 0;
    double restore_us = 0;
};

/// Unset without an urgent launch, and for a run that did not reach its end.
std::optional<PreemptionCost> preemption_cost(const Run& run);

}  // namespace warpglass
