#pragma once

#include "core/registers/data_flow.h"

namespace warpglass::registers {

/// The most registers that are live at once, with the steps in the order in which they stand.
double peak_of(const DataFlow& flow);

/// The same block in an order that keeps fewer, if one is found.
DataFlow in_frugal_order(const DataFlow& flow);

}  // namespace warpglass::registers
