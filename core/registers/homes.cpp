#include "core/registers/homes.h"

#include <algorithm>

#include "core/registers/value_kinds.h"

namespace warpglass::registers {
namespace {

using ptx::Instruction;
using ptx::Opcode;

/// What becomes of a PTX register in machine code.
struct Keeping {
    int holder = 0;
    bool is_constant = false;   ///< Instructions name it directly.
    bool is_immediate = false;  ///< A constant that is known before the launch, so that it can be an offset.
};

bool adds_integers(const Instruction& instruction) {
    return (instruction.opcode == Opcode::Add || instruction.opcode == Opcode::Or) && is_integer(instruction.type);
}

/// Hardware does it in the instruction that adds the index to a pointer.
bool scales_index(const Instruction& instruction) {
    const bool is_wide_shift = instruction.opcode == Opcode::Shl && size_of(instruction.type) == 8;
    return is_wide_shift || (instruction.opcode == Opcode::Mul && instruction.mode == ptx::Mode::Wide);
}

/// A part of a word can be taken out anew wherever it is needed.
bool picks_field(const Instruction& instruction) {
    const Opcode opcode = instruction.opcode;
    return opcode == Opcode::Unpack || opcode == Opcode::Bfe || opcode == Opcode::Shr || opcode == Opcode::And;
}

/// An access has room for an offset, and a copy can as well be an addition.
bool readers_take_offset(int reg, const ptx::Kernel& kernel, const ptx::LiveRanges& ranges) {
    return std::ranges::all_of(ranges.reads_of(reg), [&](int pc) {
        return accesses_memory(kernel.code[pc].opcode) || kernel.code[pc].opcode == Opcode::Mov;
    });
}

/// For a register that one instruction alone writes.
Keeping keeping_of(int reg, const std::vector<Keeping>& known, const ptx::Kernel& kernel,
                   const ptx::LiveRanges& ranges) {
    const Instruction& writer = kernel.code[ranges.writes_of(reg).front()];
    std::vector<int> others;  // the sources that are not immediates
    for (const ptx::Operand& source : writer.read()) {
        if (source.is_register() && !known[source.reg].is_immediate) others.push_back(source.reg);
    }
    const bool is_copy = writer.opcode == Opcode::Mov || writer.opcode == Opcode::Cvta;
    const bool is_offset = adds_integers(writer) && others.size() < 2;
    const bool is_dimension = writer.opcode == Opcode::ReadSpecial && !differs_by_lane(writer.special());
    const bool reads_only_constants = std::ranges::all_of(others, [&](int other) { return known[other].is_constant; });

    Keeping keeping{.holder = reg};
    if (is_copy || is_offset || is_dimension || reads_constant_bank(writer)) {
        keeping.is_constant = reads_only_constants;
        keeping.is_immediate = others.empty() && (is_copy || is_offset);
    }
    if (reads_only_constants || others.size() > 1) return keeping;
    const int base = others.front();
    const bool is_view = is_copy || converts_integers(writer) || scales_index(writer) || picks_field(writer);
    const bool shares_holder =
        is_offset ? readers_take_offset(reg, kernel, ranges) : is_view && ranges.writes_of(base).size() == 1;
    if (shares_holder) keeping.holder = known[base].holder;
    return keeping;
}

std::vector<Keeping> find_keeping(const ptx::Kernel& kernel, const ptx::ControlFlow& flow,
                                  const ptx::LiveRanges& ranges) {
    std::vector<Keeping> keeping(kernel.registers.size());
    for (int reg = 0; reg < count_of(keeping); ++reg) keeping[reg].holder = reg;
    for (const int pc : flow.forward_order()) {
        for (const ptx::Operand& result : kernel.code[pc].written()) {
            if (ranges.writes_of(result.reg).size() == 1)
                keeping[result.reg] = keeping_of(result.reg, keeping, kernel, ranges);
        }
    }
    return keeping;
}

/// By holder, whether arithmetic takes it for a single 16-bit float.
std::vector<bool> find_halves(const ptx::Kernel& kernel, const std::vector<Keeping>& keeping) {
    std::vector<bool> is_half_float(keeping.size());
    const auto mark = [&](const ptx::Operand& operand) {
        if (operand.is_register() && size_of(kernel.registers[operand.reg].type) == 2)
            is_half_float[keeping[operand.reg].holder] = true;
    };
    for (const Instruction& instruction : kernel.code) {
        if (!is_half(instruction.type) || instruction.opcode == Opcode::Cvt) continue;
        std::ranges::for_each(instruction.read(), mark);
        std::ranges::for_each(instruction.written(), mark);
    }
    return is_half_float;
}

}  // namespace

std::vector<Home> find_homes(const ptx::Kernel& kernel, const ptx::ControlFlow& flow, const ptx::LiveRanges& ranges) {
    constexpr double per_predicate = 0.09;    // they have seven registers of their own, and spill to the others
    constexpr double per_uniform_word = 0.4;  // ptxas moves only some of them to the warp's own registers
    constexpr double per_half = 0.73;         // two often share a register
    constexpr double per_vector_word = 1.05;  // a vector needs aligned neighbours, which leaves gaps

    const std::vector<Keeping> keeping = find_keeping(kernel, flow, ranges);
    const std::vector<bool> is_double = find_double_words(kernel, ranges);
    const std::vector<bool> is_uniform = find_uniform_registers(kernel, ranges);
    const std::vector<bool> is_divergent = find_divergent_code(kernel, flow, ranges);
    const std::vector<bool> is_half_float = find_halves(kernel, keeping);
    const auto size_of_holder = [&](int reg) -> double {
        if (keeping[reg].is_constant || ranges.writes_of(reg).empty()) return 0;
        const ptx::Type type = kernel.registers[reg].type;
        if (type == ptx::Type::Pred) return per_predicate;
        const int pc = ranges.writes_of(reg).back();
        const Instruction& writer = kernel.code[pc];
        const int words = is_double[reg] || type == ptx::Type::F64 ? 2 : 1;
        if (is_uniform[reg] && !is_divergent[pc]) return words * per_uniform_word;
        if (writer.opcode == Opcode::Load && writer.width > 1) return size_of(writer.type) / 4.0 * per_vector_word;
        return is_half_float[reg] && size_of(type) == 2 ? per_half : words;
    };
    std::vector<Home> homes;
    homes.reserve(keeping.size());
    for (const Keeping& kept : keeping) {
        homes.push_back({.holder = kept.holder,
                         .size = size_of_holder(kept.holder),
                         .is_immediate = kept.is_immediate,
                         .is_predicate = kernel.registers[kept.holder].type == ptx::Type::Pred,
                         .is_rewritten = ranges.writes_of(kept.holder).size() > 1});
    }
    return homes;
}

}  // namespace warpglass::registers
