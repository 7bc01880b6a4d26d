#pragma once

#include "core/registers/data_flow.h"

/// How many registers a block keeps live at once depends on the order of its steps.
namespace warpglass::registers {

/// With the steps in the order in which they stand.
double peak_of(const DataFlow& flow);

/// The same block in an order that keeps fewer, if one is found.
DataFlow in_frugal_order(const DataFlow& flow);

/// Once slow steps have been moved up, to hide their latency.
double eager_peak(const DataFlow& flow);

}  // namespace warpglass::registers
