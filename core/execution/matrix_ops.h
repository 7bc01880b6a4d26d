#pragma once

#include "core/execution/context.h"

namespace warpglass {

/// The handler of `mma`. Each sum is worked out in double precision and rounded once, where real tensor cores
/// truncate as they go, each generation in its own way.
void multiply_matrices(const ptx::Instruction& instruction, Context& context);

}  // namespace warpglass
