#pragma once

#include <cstdint>
#include <vector>

#include "core/ptx/kernel.h"
#include "core/trace/logs.h"

/// What the followed warp's registers held, lane by lane.
namespace warpglass {

struct TypedValue {
    std::uint64_t bits = 0;
    ptx::Type type = ptx::Type::None;
    bool looks_like_address = false;
};

struct OperandValue {
    int reg = 0;
    bool is_written = false;
    TypedValue value;
};

/// The registers that one step read and then those that it wrote. None for a lane that was switched off.
std::vector<OperandValue> operand_values(const ptx::Kernel& kernel, const WarpStep& step, int lane);

}  // namespace warpglass
