#pragma once

#include "core/execution/context.h"

namespace warpglass {

/// For the instructions that look across a warp's lanes: shuffles, votes, matches, reductions and matrix products.
Handler warp_handler(const ptx::Instruction& instruction);

/// The lane whose value `lane` gets from a shuffle: its own, when it points outside its segment.
int shuffle_source(const ptx::Instruction& instruction, const Context& context, int lane);

void read_special_register(const ptx::Instruction& instruction, Context& context);

}  // namespace warpglass
