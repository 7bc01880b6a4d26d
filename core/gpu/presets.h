#pragma once

#include "core/gpu/gpu.h"
#include "core/gpu/tables.h"

namespace warpglass {

/// Fills every timing parameter from a card's published figures. What no table gives is a guess, by generation.
Timing timing_of(const Card& card, const Architecture& arch);

/// The model's channels are all about as fast as each other, so a card has them in proportion to its bandwidth.
int dram_channels_for(double mem_gbps);

/// The SM of the tutorials: plain division, one scheduler, and latencies short enough to read.
Gpu textbook_gpu();

/// GPGPU-Sim's SM2_GTX480 configuration, quirks included.
Gpu research_gpu();

}  // namespace warpglass
