#pragma once

#include <cstdint>

#include "core/execution/context.h"

namespace warpglass {

/// For a load, store or atomic. The handler leaves where it went in the context's `access`.
Handler memory_handler(const ptx::Instruction& instruction);

/// Reads through a generic address on behalf of one lane, faulting as a load would.
std::uint64_t read_generic(Context& context, int lane, std::uint64_t address, int bytes);

}  // namespace warpglass
