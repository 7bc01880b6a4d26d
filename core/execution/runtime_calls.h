#pragma once

#include "core/execution/context.h"

namespace warpglass {

/// Device `printf`, `malloc`, `free` and a failed `assert`.
void call_runtime(const ptx::Instruction& instruction, Context& context);

}  // namespace warpglass
