#pragma once

#include "core/execution/context.h"

namespace warpglass {

/// A handler that computes all 32 lanes at once, or null where only `run_scalar` knows the instruction.
Handler fast_handler(const ptx::Instruction& instruction);

}  // namespace warpglass
