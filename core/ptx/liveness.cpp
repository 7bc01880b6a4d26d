#include "core/ptx/liveness.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <queue>

#include "core/support/limits.h"

namespace warpglass::ptx {
namespace {

struct Lifetime {
    std::vector<int> reads;
    std::vector<int> writes;
    int first = 0;
    int last = 0;
};

template <class Visit>
void for_each_register(Instruction& instruction, Visit visit) {
    if (instruction.guard.is_register()) visit(instruction.guard, false);
    for (Operand& operand : instruction.sources) {
        if (operand.is_register()) visit(operand, false);
    }
    for (Operand& operand : instruction.destinations) {
        if (operand.is_register()) visit(operand, true);
    }
}

bool overwrites(const Instruction& instruction, int reg) {
    return !instruction.guard.exists() &&
           std::ranges::any_of(instruction.written(), [&](const Operand& operand) { return operand.reg == reg; });
}

/// Hardware reads parameters, constants and launch dimensions straight from a constant bank.
std::vector<bool> find_uniform_registers(const Kernel& kernel, const std::vector<Lifetime>& lifetimes) {
    std::vector<bool> uniform(lifetimes.size());
    for (const Instruction& instruction : kernel.code) {
        const int reg = instruction.destinations[0].reg;
        if (reg < 0 || lifetimes[reg].writes.size() != 1) continue;
        const Operand& source = instruction.sources[0];
        const auto special = static_cast<Special>(instruction.variant);
        const bool is_copy = instruction.opcode == Opcode::Mov || instruction.opcode == Opcode::Cvta;
        uniform[reg] = (instruction.opcode == Opcode::Load && instruction.space == Space::Param) ||
                       (instruction.opcode == Opcode::ReadSpecial && special >= Special::NtidX) ||
                       (is_copy && (!source.is_register() || uniform[source.reg]));
    }
    return uniform;
}

/// Walks back from each read to the writes that reach it, and returns the 32-bit words live at each instruction.
std::vector<int> trace_lifetimes(const Kernel& kernel, const ControlFlow& flow, std::vector<Lifetime>& lifetimes) {
    const std::vector<bool> uniform = find_uniform_registers(kernel, lifetimes);
    std::vector<int> pressure(kernel.length());
    std::vector<int> visited_for(kernel.length(), -1);
    std::int64_t visits = 0;
    for (int reg = 0; reg < count_of(lifetimes); ++reg) {
        Lifetime& life = lifetimes[reg];
        const Type type = kernel.registers[reg].type;
        const int words = type == Type::Pred || uniform[reg] ? 0 : divide_up(size_of(type), 4);
        life.first = life.writes.empty() ? kernel.length() : life.writes.front();
        life.last = life.writes.empty() ? 0 : life.writes.back();
        for (std::vector<int> open = life.reads; !open.empty();) {
            const int pc = open.back();
            open.pop_back();
            if (std::exchange(visited_for[pc], reg) == reg) continue;
            if (++visits > limits::live_values)
                reject(past_limit(Limit::LiveValues, visits, limits::live_values).at({kernel.file}));
            pressure[pc] += words;
            life.first = std::min(life.first, pc);
            life.last = std::max(life.last, pc);
            for (const int earlier : flow.predecessors(pc)) {
                if (earlier >= kernel.registers[reg].first_pc && !overwrites(kernel.code[earlier], reg))
                    open.push_back(earlier);
            }
        }
    }
    return pressure;
}

/// Linear scan over the registers of one bank. Returns how many rows they take.
int assign_rows(const std::vector<Lifetime>& lifetimes, std::vector<int> regs, std::vector<int>& rows) {
    std::ranges::stable_sort(regs, {}, [&](int reg) { return lifetimes[reg].first; });
    using Tenancy = std::pair<int, int>;  // the last instruction, the row
    std::priority_queue<Tenancy, std::vector<Tenancy>, std::greater<>> taken;
    for (const int reg : regs) {
        rows[reg] = count_of(taken);
        if (!taken.empty() && taken.top().first < lifetimes[reg].first) {
            rows[reg] = taken.top().second;
            taken.pop();
        }
        taken.emplace(lifetimes[reg].last, rows[reg]);
    }
    return count_of(taken);
}

/// ptxas needs more than PTX keeps live: it reserves some registers, expands operations and hoists loads.
/// docs/own-kernels.md gives this fit's error.
int hardware_registers(int live_words) {
    constexpr double per_live_word = 1.2;
    constexpr double overhead = 6;
    return std::min(255, static_cast<int>(std::lround(per_live_word * live_words + overhead)));
}

}  // namespace

void allocate_rows(Kernel& kernel, const ControlFlow& flow) {
    std::vector<Lifetime> lifetimes(kernel.registers.size());
    for (int pc = 0; pc < kernel.length(); ++pc) {
        for_each_register(kernel.code[pc], [&](const Operand& operand, bool is_written) {
            (is_written ? lifetimes[operand.reg].writes : lifetimes[operand.reg].reads).push_back(pc);
        });
    }
    const std::vector<int> pressure = trace_lifetimes(kernel, flow, lifetimes);
    kernel.estimated_regs = hardware_registers(std::ranges::max(pressure));

    std::vector<int> narrow;
    std::vector<int> wide;
    for (int reg = 0; reg < count_of(lifetimes); ++reg) {
        (size_of(kernel.registers[reg].type) == 8 ? wide : narrow).push_back(reg);
    }
    std::vector<int> rows(lifetimes.size());
    kernel.narrow_rows = assign_rows(lifetimes, narrow, rows);
    kernel.wide_rows = assign_rows(lifetimes, wide, rows);
    for (Instruction& instruction : kernel.code) {
        for_each_register(instruction, [&](Operand& operand, bool) { operand.row = rows[operand.reg]; });
    }
}

}  // namespace warpglass::ptx
