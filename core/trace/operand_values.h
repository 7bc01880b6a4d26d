#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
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

struct VariableValues {
    std::string name;
    std::array<std::optional<TypedValue>, warp_size> lanes;  ///< Unset where the lane has not assigned it.
    LaneMask just_written = 0;
};

/// The source's variables after step `index`, in the order of their first assignment.
std::vector<VariableValues> variable_values(const ptx::Kernel& kernel, const WarpLog& log, int index);

}  // namespace warpglass
