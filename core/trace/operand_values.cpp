#include "core/trace/operand_values.h"

#include <optional>

namespace warpglass {
namespace {

/// A register of plain bits takes the type of the instruction that uses it, if that has one of its size.
ptx::Type type_in(const ptx::Instruction& instruction, const ptx::Register& reg) {
    if (!ptx::is_untyped(reg.type)) return reg.type;
    const bool has_same_size = ptx::size_of(instruction.type) == ptx::size_of(reg.type);
    if (has_same_size && !ptx::is_untyped(instruction.type)) return instruction.type;
    return ptx::size_of(reg.type) == 8 ? ptx::Type::S64 : ptx::Type::S32;
}

/// Buffers lie high, and few counts get that large.
bool looks_like_address(std::uint64_t bits, ptx::Type type) {
    constexpr std::uint64_t lowest = std::uint64_t{1} << 30;
    constexpr std::uint64_t highest = std::uint64_t{1} << 48;
    return ptx::size_of(type) == 8 && !ptx::is_float(type) && bits >= lowest && bits < highest;
}

/// `position` counts the sources and then the destinations.
std::optional<TypedValue> value_at(const ptx::Kernel& kernel, const WarpStep& step, int position, int reg, int lane) {
    const int index = position * warp_size + lane;
    if (index >= count_of(step.values)) return std::nullopt;
    const ptx::Type type = type_in(kernel.code[step.pc], kernel.registers[reg]);
    return TypedValue{step.values[index], type, looks_like_address(step.values[index], type)};
}

}  // namespace

std::vector<OperandValue> operand_values(const ptx::Kernel& kernel, const WarpStep& step, int lane) {
    std::vector<OperandValue> values;
    if ((step.lanes & lane_bit(lane)) == 0) return values;
    const ptx::Instruction& instruction = kernel.code[step.pc];
    const auto add = [&](std::span<const ptx::Operand> operands, int first_position, bool is_written) {
        for (int i = 0; i < count_of(operands); ++i) {
            if (!operands[i].is_register()) continue;
            const auto value = value_at(kernel, step, first_position + i, operands[i].reg, lane);
            if (value) values.push_back({operands[i].reg, is_written, *value});
        }
    };
    add(instruction.read(), 0, false);
    add(instruction.written(), count_of(instruction.read()), true);
    return values;
}

}  // namespace warpglass
