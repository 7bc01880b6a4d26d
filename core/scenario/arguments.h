#pragma once

#include <cstdint>
#include <vector>

#include "core/ptx/kernel.h"
#include "core/scenario/buffers.h"
#include "core/scenario/scenario.h"
#include "core/scenario/value_spec.h"

namespace warpglass {

struct SymbolFill {
    int symbol = 0;
    PlannedBuffer contents;
};

/// A launch's arguments, checked and placed, but with no buffer allocated yet.
struct Arguments {
    std::vector<std::uint8_t> parameters;
    std::vector<PlannedBuffer> buffers;  ///< Its own, and the shared ones that it points to.
    std::vector<SymbolFill> symbols;
};

/// Rejects what doesn't fit the kernel.
Arguments plan_arguments(const Launch& launch, const ptx::Kernel& kernel, const Names& names, BufferPlanner& buffers);

}  // namespace warpglass
