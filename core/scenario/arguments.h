#pragma once

#include <cstdint>
#include <vector>

#include "core/ptx/kernel.h"
#include "core/scenario/scenario.h"
#include "core/scenario/value_spec.h"

namespace warpglass {

inline constexpr std::uint64_t first_buffer_address = 0xC000'0000;

struct PlannedBuffer {
    int parameter = 0;
    std::uint64_t address = 0;
    BufferSpec spec;
};

struct SymbolFill {
    int symbol = 0;
    BufferSpec spec;
};

/// A launch's arguments, checked and placed, but with no buffer allocated yet.
struct Arguments {
    std::vector<std::uint8_t> parameters;
    std::vector<PlannedBuffer> buffers;
    std::vector<SymbolFill> symbols;
};

/// Buffers lie in order from `next_address`, which is moved past them. Rejects what doesn't fit the kernel.
Arguments plan_arguments(const Launch& launch, const ptx::Kernel& kernel, const Names& names,
                         std::uint64_t& next_address);

}  // namespace warpglass
