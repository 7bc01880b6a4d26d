#pragma once

#include "core/timing/recorders.h"
#include "core/trace/run.h"

namespace warpglass {

/// What the SMs of one group see of the chip. They write only to what is the group's own, and to their blocks' records.
struct ChipParts {
    const Plan& plan;
    Run& run;
    Activity& activity;
    int group = 0;
    WarpRecorder* followed = nullptr;
    /// A sector's time on an SM's port, which follows the memory clock.
    double port_cycles = 0;
    // Model time is a straight line in the cycles, as long as the clock stays.
    double nanoseconds_at_zero = 0;
    double nanoseconds_per_cycle = 0;
    bool has_retired_block = false;

    /// With this many SMs, each one's state has left the processor's cache by its next quantum.
    bool outgrows_cache() const { return plan.gpu.timing.sms >= 32; }
};

}  // namespace warpglass
