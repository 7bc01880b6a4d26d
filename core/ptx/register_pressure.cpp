#include "core/ptx/register_pressure.h"

#include <algorithm>
#include <numeric>

#include "core/ptx/register_order.h"

namespace warpglass::ptx {
namespace {

bool reads_constant_bank(const Instruction& instruction) {
    return instruction.opcode == Opcode::Load &&
           (instruction.space == Space::Param || instruction.space == Space::Const);
}

bool converts_integers(const Instruction& instruction) {
    return instruction.opcode == Opcode::Cvt && is_integer(instruction.type) && is_integer(instruction.source_type);
}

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
        case Opcode::Cvta: return is_integer(instruction.type) && instruction.mode != Mode::Hi;
        default: return converts_integers(instruction);
    }
}

/// Marks the registers that `open` holds, and then those that `spread` adds to it from each.
template <class Spread>
std::vector<bool> flood(std::size_t registers, std::vector<int> open, Spread spread) {
    std::vector<bool> is_marked(registers);
    while (!open.empty()) {
        const int reg = open.back();
        open.pop_back();
        if (is_marked[reg]) continue;
        is_marked[reg] = true;
        spread(reg, open);
    }
    return is_marked;
}

void add_wide_registers(std::span<const Operand> operands, std::vector<int>& to) {
    for (const Operand& operand : operands) {
        if (operand.bank == Bank::Wide) to.push_back(operand.reg);
    }
}

/// The 64-bit registers whose upper half matters. That of an address outside global memory does not.
std::vector<bool> find_double_words(const Kernel& kernel, const LiveRanges& ranges) {
    std::vector<int> needed_whole;
    for (const Instruction& instruction : kernel.code) {
        if (works_upward(instruction)) continue;
        const bool has_short_address = accesses_memory(instruction.opcode) && instruction.space != Space::Global &&
                                       instruction.space != Space::Generic;
        add_wide_registers(instruction.read().subspan(has_short_address ? 1 : 0), needed_whole);
    }
    return flood(kernel.registers.size(), needed_whole, [&](int reg, std::vector<int>& open) {
        for (const int pc : ranges.writes_of(reg)) {
            if (works_upward(kernel.code[pc])) add_wide_registers(kernel.code[pc].read(), open);
        }
    });
}

bool gives_per_lane_result(const Instruction& instruction) {
    if (instruction.opcode == Opcode::ReadSpecial) return differs_by_lane(instruction.special());
    if (!is_lane_arithmetic(instruction.opcode)) return !reads_constant_bank(instruction);
    return is_float(instruction.type) && instruction.opcode != Opcode::Mov;
}

std::vector<bool> find_per_lane_registers(const Kernel& kernel, const LiveRanges& ranges) {
    const auto add_results = [](const Instruction& instruction, std::vector<int>& to) {
        for (const Operand& operand : instruction.written()) to.push_back(operand.reg);
    };
    std::vector<int> origins;
    for (const Instruction& instruction : kernel.code) {
        if (gives_per_lane_result(instruction)) add_results(instruction, origins);
    }
    return flood(kernel.registers.size(), origins, [&](int reg, std::vector<int>& open) {
        for (const int pc : ranges.reads_of(reg)) add_results(kernel.code[pc], open);
    });
}

/// What becomes of a PTX register in machine code.
struct Keeping {
    int holder = 0;             ///< The register that it is a copy of, or a constant away from; else itself.
    bool is_constant = false;   ///< Instructions name it directly.
    bool is_immediate = false;  ///< A constant that is known before the launch, so that it can be an offset.
};

bool adds_integers(const Instruction& instruction) {
    return (instruction.opcode == Opcode::Add || instruction.opcode == Opcode::Or) && is_integer(instruction.type);
}

/// For a register that this instruction alone writes.
Keeping keeping_of(int reg, const Instruction& instruction, const std::vector<Keeping>& known,
                   const LiveRanges& ranges) {
    std::vector<int> others;  // the sources that are not immediates
    for (const Operand& source : instruction.read()) {
        if (source.is_register() && !known[source.reg].is_immediate) others.push_back(source.reg);
    }
    const bool is_copy = instruction.opcode == Opcode::Mov || instruction.opcode == Opcode::Cvta;
    const bool is_offset = adds_integers(instruction) && others.size() < 2;
    const bool is_dimension = instruction.opcode == Opcode::ReadSpecial && !differs_by_lane(instruction.special());
    const bool reads_only_constants = std::ranges::all_of(others, [&](int other) { return known[other].is_constant; });

    Keeping keeping{.holder = reg};
    if (is_copy || is_offset || is_dimension || reads_constant_bank(instruction)) {
        keeping.is_constant = reads_only_constants;
        keeping.is_immediate = others.empty() && (is_copy || is_offset);
    }
    if (reads_only_constants) return keeping;
    const int base = others.front();
    const bool is_view = is_copy || converts_integers(instruction) || instruction.opcode == Opcode::Unpack;
    if (is_offset || (is_view && ranges.writes_of(base).size() == 1)) keeping.holder = known[base].holder;
    return keeping;
}

std::vector<Keeping> find_keeping(const Kernel& kernel, const LiveRanges& ranges) {
    std::vector<Keeping> keeping(kernel.registers.size());
    for (int reg = 0; reg < count_of(keeping); ++reg) keeping[reg].holder = reg;
    for (const Instruction& instruction : kernel.code) {
        for (const Operand& result : instruction.written()) {
            if (ranges.writes_of(result.reg).size() == 1)
                keeping[result.reg] = keeping_of(result.reg, instruction, keeping, ranges);
        }
    }
    return keeping;
}

std::vector<Home> find_homes(const Kernel& kernel, const LiveRanges& ranges) {
    const std::vector<bool> is_double = find_double_words(kernel, ranges);
    const std::vector<bool> is_per_lane = find_per_lane_registers(kernel, ranges);
    const std::vector<Keeping> keeping = find_keeping(kernel, ranges);
    std::vector<int> words(keeping.size());  // by holder
    for (int reg = 0; reg < count_of(keeping); ++reg) {
        if (keeping[reg].is_constant || kernel.registers[reg].type == Type::Pred) continue;
        words[keeping[reg].holder] = std::max(words[keeping[reg].holder], is_double[reg] ? 2 : 1);
    }
    std::vector<Home> homes;
    for (const Keeping& kept : keeping) {
        Home home{.holder = kept.holder};
        int& count = is_per_lane[kept.holder] ? home.size.per_lane : home.size.uniform;
        count = words[kept.holder];
        homes.push_back(home);
    }
    return homes;
}

}  // namespace

std::vector<Pressure> register_pressure(const Kernel& kernel, LiveRanges& ranges) {
    const std::vector<Home> homes = find_homes(kernel, ranges);
    std::vector<Stretch> stretches = stretches_of(kernel);
    std::vector<Stretch*> ending_at(kernel.length() + 1);
    for (Stretch& stretch : stretches) ending_at[stretch.end] = &stretch;

    // With each holder's registers side by side, it is counted once wherever any of them is live.
    std::vector<int> regs(homes.size());
    std::iota(regs.begin(), regs.end(), 0);
    std::ranges::stable_sort(regs, {}, [&](int reg) { return homes[reg].holder; });
    std::vector<Pressure> pressure(kernel.length());
    std::vector<int> last_counted(kernel.length(), -1);
    for (const int reg : regs) {
        const Home& home = homes[reg];
        for (const int pc : ranges.of(reg)) {
            if (last_counted[pc] == home.holder) continue;
            last_counted[pc] = home.holder;
            pressure[pc] += home.size;
            if (ending_at[pc] != nullptr) ending_at[pc]->live_after.push_back(home.holder);
        }
    }
    for (const Stretch& stretch : stretches) reorder_frugally(kernel, stretch, homes, pressure);
    return pressure;
}

}  // namespace warpglass::ptx
