#include "core/timing/draft.h"

#include <algorithm>

namespace warpglass {
namespace {

using ptx::Opcode;

constexpr int longest_trace = 64;

bool copies_address(const ptx::Instruction& instruction) {
    const bool resizes = ptx::converts_integers(instruction) && ptx::size_of(instruction.type) >= 4;
    return resizes || instruction.opcode == Opcode::Mov || instruction.opcode == Opcode::Cvta;
}

bool adds_immediate(const ptx::Instruction& instruction) {
    return instruction.opcode == Opcode::Add && ptx::is_integer(instruction.type) &&
           instruction.sources[1].bank == ptx::Bank::Constant;
}

}  // namespace

RegisterUses::RegisterUses(const ptx::Kernel& kernel)
    : kernel_(kernel), readers_(kernel.registers.size()), sole_writer_(kernel.registers.size(), -1) {
    std::vector<bool> is_written(kernel.registers.size());
    for (int pc = 0; pc < kernel.length(); ++pc) {
        const ptx::Instruction& instruction = kernel.code[pc];
        if (instruction.guard.is_register()) readers_[instruction.guard.reg].push_back(pc);
        for (const ptx::Operand& source : instruction.read()) {
            if (source.is_register()) readers_[source.reg].push_back(pc);
        }
        for (const ptx::Operand& destination : instruction.written()) {
            if (!destination.is_register()) continue;
            const bool is_sole = !is_written[destination.reg] && !instruction.guard.exists();
            sole_writer_[destination.reg] = is_sole ? pc : -1;
            is_written[destination.reg] = true;
        }
    }
}

BaseAndOffset RegisterUses::traced(const ptx::Operand& operand) const {
    const auto value_of = [&](const ptx::Operand& constant, ptx::Type type) {
        const std::uint64_t bits = kernel_.constants[constant.row];
        if (ptx::size_of(type) == 8) return static_cast<std::int64_t>(bits);
        return std::int64_t{static_cast<std::int32_t>(bits)};
    };
    const ptx::Operand* at = &operand;
    std::uint64_t offset = 0;  // unsigned, so that any constants may wrap
    for (int steps = 0; at->is_register() && sole_writer_[at->reg] >= 0 && steps < longest_trace; ++steps) {
        const ptx::Instruction& writer = kernel_.code[sole_writer_[at->reg]];
        if (!copies_address(writer) && !adds_immediate(writer)) break;
        if (adds_immediate(writer)) offset += value_of(writer.sources[1], writer.type);
        at = writer.sources.data();
    }
    if (at->bank == ptx::Bank::Constant) offset += kernel_.constants[at->row];
    return {at->reg, static_cast<std::int32_t>(offset)};
}

BaseAndOffset RegisterUses::address_of(const ptx::Instruction& access) const {
    BaseAndOffset address = traced(access.sources[0]);
    address.offset += static_cast<std::int32_t>(access.offset);
    return address;
}

bool RegisterUses::is_guard(int reg) const {
    return std::ranges::any_of(readers_[reg], [&](int pc) { return kernel_.code[pc].guard.reg == reg; });
}

bool RegisterUses::is_shared_address(int reg) const {
    return std::ranges::any_of(readers_[reg], [&](int pc) {
        const ptx::Instruction& reader = kernel_.code[pc];
        return ptx::accesses_memory(reader.opcode) && reader.space == ptx::Space::Shared &&
               reader.sources[0].reg == reg;
    });
}

int words_of(const ptx::Kernel& kernel, int reg) {
    const ptx::Type type = kernel.registers[reg].type;
    return type == ptx::Type::Pred ? 0 : divide_up(ptx::size_of(type), 4);
}

}  // namespace warpglass
