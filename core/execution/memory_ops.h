#pragma once

#include "core/execution/addressing.h"
#include "core/execution/context.h"

namespace warpglass {

/// The definition of every load, store and atomic. It leaves where it went in the context's `access`.
void access_lane_by_lane(const ptx::Instruction& instruction, Context& context);

}  // namespace warpglass
