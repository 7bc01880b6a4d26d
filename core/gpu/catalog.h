#pragma once

#include <span>
#include <string_view>

#include "core/gpu/gpu.h"
#include "core/gpu/tables.h"
#include "core/support/problem.h"

namespace warpglass {

/// The textbook GPU, the research model, the cards, then the architectures.
std::span<const Gpu> gpu_catalog();

/// Takes `sm_86`, `8.6`, or a card's id or name, the driver's too, in any case and spacing.
Result<Gpu> find_gpu(std::string_view name);

/// The row that the GPU's chip and clocks come from; null for the textbook's and the simulator's machines.
const Card* card_of(const Gpu& gpu);

}  // namespace warpglass
