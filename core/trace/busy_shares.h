#pragma once

#include "core/gpu/gpu.h"
#include "core/trace/totals.h"

namespace warpglass {

/// The SMs, slices or channels over which a link's busy cycles are summed.
int units_of(Link link, const Timing& timing);

/// For each clock, the share of some time in which the busiest of the parts that it drives was at work.
struct ClockLoads {
    double core = 0;    ///< The issue slots, or the load/store units.
    double memory = 0;  ///< The L2, or DRAM.
};

/// Of the `cycles` that lie between two readings.
ClockLoads clock_loads(const Activity& before, const Activity& after, Cycle cycles, const Gpu& gpu);

}  // namespace warpglass
