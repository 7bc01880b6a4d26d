#include "core/ptx/dependents.h"

namespace warpglass::ptx {

std::vector<bool> find_dependents(const Kernel& kernel, const LiveRanges& ranges,
                                  bool (*is_origin)(const Instruction&)) {
    const auto add_results = [](const Instruction& instruction, std::vector<int>& to) {
        for (const Operand& operand : instruction.written()) to.push_back(operand.reg);
    };
    std::vector<int> origins;
    for (const Instruction& instruction : kernel.code) {
        if (is_origin(instruction)) add_results(instruction, origins);
    }
    return flood(kernel.registers.size(), origins, [&](int reg, std::vector<int>& open) {
        for (const int pc : ranges.reads_of(reg)) add_results(kernel.code[pc], open);
    });
}

bool may_differ_by_lane(const Instruction& instruction) {
    if (instruction.opcode == Opcode::ReadSpecial) return differs_by_lane(instruction.special());
    if (instruction.opcode == Opcode::Load)
        return instruction.space == Space::Local || instruction.space == Space::Generic;
    return !is_lane_arithmetic(instruction.opcode);
}

}  // namespace warpglass::ptx
