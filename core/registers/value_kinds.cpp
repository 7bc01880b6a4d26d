#include "core/registers/value_kinds.h"

#include "core/ptx/dependents.h"

namespace warpglass::registers {
namespace {

using ptx::Instruction;
using ptx::Opcode;
using ptx::Space;

/// Whether the low 32 bits of its result depend only on the low 32 bits of its sources.
bool works_upward(const Instruction& instruction) {
    switch (instruction.opcode) {
        case Opcode::Add:
        case Opcode::Sub:
        case Opcode::Mul:
        case Opcode::Mad:
        case Opcode::Mov:
        case Opcode::Shl:
        case Opcode::And:
        case Opcode::Or:
        case Opcode::Xor:
        case Opcode::Selp:
        case Opcode::Cvta: return is_integer(instruction.type) && instruction.mode != ptx::Mode::Hi;
        default: return converts_integers(instruction);
    }
}

void add_wide_registers(std::span<const ptx::Operand> operands, std::vector<int>& to) {
    for (const ptx::Operand& operand : operands) {
        if (operand.bank == ptx::Bank::Wide) to.push_back(operand.reg);
    }
}

/// The unit that works once for a warp has no floats, and loads only constants.
bool runs_in_each_lane(const Instruction& instruction) {
    if (instruction.opcode == Opcode::Load) return !reads_constant_bank(instruction);
    return may_differ_by_lane(instruction) || (is_float(instruction.type) && instruction.opcode != Opcode::Mov);
}

}  // namespace

bool reads_constant_bank(const Instruction& instruction) {
    return instruction.opcode == Opcode::Load &&
           (instruction.space == Space::Param || instruction.space == Space::Const);
}

std::vector<bool> find_double_words(const ptx::Kernel& kernel, const ptx::LiveRanges& ranges) {
    std::vector<int> needed_whole;
    for (const Instruction& instruction : kernel.code) {
        if (works_upward(instruction)) continue;
        const bool has_short_address = accesses_memory(instruction.opcode) && instruction.space != Space::Global &&
                                       instruction.space != Space::Generic;
        add_wide_registers(instruction.read().subspan(has_short_address ? 1 : 0), needed_whole);
    }
    return ptx::flood(kernel.registers.size(), needed_whole, [&](int reg, std::vector<int>& open) {
        for (const int pc : ranges.writes_of(reg)) {
            if (works_upward(kernel.code[pc])) add_wide_registers(kernel.code[pc].read(), open);
        }
    });
}

std::vector<bool> find_uniform_registers(const ptx::Kernel& kernel, const ptx::LiveRanges& ranges) {
    std::vector<bool> is_uniform = find_dependents(kernel, ranges, runs_in_each_lane);
    is_uniform.flip();
    return is_uniform;
}

std::vector<bool> find_divergent_code(const ptx::Kernel& kernel, const ptx::ControlFlow& flow,
                                      const ptx::LiveRanges& ranges) {
    const std::vector<bool> may_differ = find_dependents(kernel, ranges, ptx::may_differ_by_lane);
    const auto exits = [&](int pc) { return pc == kernel.length() || kernel.code[pc].opcode == Opcode::Exit; };
    std::vector<bool> is_divergent(kernel.length() + 1);
    for (const int pc : flow.forward_order()) {
        const Instruction& branch = kernel.code[pc];
        const bool may_split =
            branch.opcode == Opcode::Branch && branch.guard.is_register() && may_differ[branch.guard.reg];
        if (!may_split || exits(branch.target)) continue;  // lanes that have left wait for nothing
        for (std::vector<int> open = flow.successors(pc); !open.empty();) {
            const int next = open.back();
            open.pop_back();
            if (next == branch.rejoin || is_divergent[next]) continue;
            is_divergent[next] = true;
            open.insert(open.end(), flow.successors(next).begin(), flow.successors(next).end());
        }
    }
    return is_divergent;
}

}  // namespace warpglass::registers
