#pragma once

#include "core/registers/data_flow.h"

namespace warpglass::registers {

/// The most registers that are live at once when slow steps have been moved up, to hide their latency.
double eager_peak(const DataFlow& flow);

}  // namespace warpglass::registers
