#pragma once

#include <span>
#include <string_view>

#include "core/gpu/gpu.h"
#include "core/support/problem.h"

namespace warpglass {

/// The textbook GPU, the research model, the cards, then the architectures.
std::span<const Gpu> gpu_catalog();

/// Takes `sm_86`, `8.6`, or a card's id or name in any case and spacing.
Result<Gpu> find_gpu(std::string_view name);

}  // namespace warpglass
