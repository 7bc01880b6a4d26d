#pragma once

#include "core/execution/context.h"

namespace warpglass {

/// For the instructions that look across a warp's lanes: shuffles, votes, matches and reductions.
Handler warp_handler(const ptx::Instruction& instruction);

void read_special_register(const ptx::Instruction& instruction, Context& context);

}  // namespace warpglass
