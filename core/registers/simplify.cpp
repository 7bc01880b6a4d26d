#include "core/registers/simplify.h"

#include <algorithm>
#include <map>
#include <utility>

#include "core/timing/draft.h"

namespace warpglass::registers {
namespace {

using ptx::Instruction;
using ptx::Kernel;
using ptx::Opcode;
using ptx::Operand;
using ptx::Space;

bool passes_argument(const Kernel& kernel, int pc) {
    const Instruction& instruction = kernel.code[pc];
    const bool names_parameter = kernel.texts[pc].starts_with("ld.param") || kernel.texts[pc].starts_with("st.param");
    return names_parameter && instruction.space == Space::Local && instruction.width == 1 &&
           !instruction.sources[0].is_register();
}

/// The simulator passes a call's arguments and result through local memory.
void pass_arguments_in_registers(Kernel& kernel) {
    std::map<std::uint64_t, Operand> stored_at;
    for (int pc = 0; pc < kernel.length(); ++pc) {
        if (!passes_argument(kernel, pc)) continue;
        Instruction& access = kernel.code[pc];
        const std::uint64_t address = kernel.constants[access.sources[0].row] + access.offset;
        Instruction copy{.opcode = Opcode::Mov, .type = access.type, .destination_count = 1, .source_count = 1};
        if (access.opcode == Opcode::Store) {
            const ptx::Bank bank = size_of(access.type) == 8 ? ptx::Bank::Wide : ptx::Bank::Narrow;
            stored_at[address] = {.bank = bank, .reg = count_of(kernel.registers)};
            kernel.registers.push_back({.type = access.type, .first_pc = pc});
            copy.destinations[0] = stored_at[address];
            copy.sources[0] = access.sources[1];
        } else {
            if (!stored_at.contains(address)) continue;
            copy.destinations[0] = access.destinations[0];
            copy.sources[0] = stored_at[address];
        }
        access = copy;
    }
}

/// Puts one access in place of the instructions from `first` to `end`, which stand for one of the PTX.
void join_into_one_access(Kernel& kernel, int first, int end, Space space) {
    Instruction access{
        .type = ptx::Type::B32, .space = space, .cost = Cost::Memory, .is_read_only = space == Space::Global};
    const auto is_named = [&](const Operand& operand) {
        return operand.is_register() && kernel.registers[operand.reg].first_pc < first;
    };
    for (int pc = first; pc < end; ++pc) {
        const Instruction part = std::exchange(kernel.code[pc], {});
        for (const Operand& source : part.read()) {
            if (is_named(source) && access.source_count < access.sources.size())
                access.sources[access.source_count++] = source;
        }
        for (const Operand& result : part.written()) {
            if (is_named(result) && access.destination_count < access.destinations.size())
                access.destinations[access.destination_count++] = result;
        }
    }
    access.opcode = access.destination_count > 0 ? Opcode::Load : Opcode::Store;
    if (access.source_count > 0) kernel.code[first] = access;
}

/// The simulator runs these as several plain instructions, whose temporaries hardware does not have.
void join_expansions(Kernel& kernel) {
    for (int first = 0, end = 0; first < kernel.length(); first = end) {
        const std::string& text = kernel.texts[first];
        const int line = kernel.code[first].ptx_line;
        while (end < kernel.length() && kernel.code[end].ptx_line == line && kernel.texts[end] == text) ++end;
        if (text.starts_with("tex")) join_into_one_access(kernel, first, end, Space::Global);
        if (text.starts_with("ldmatrix") || text.starts_with("cp.async.c"))
            join_into_one_access(kernel, first, end, Space::Shared);
        if (text.starts_with("wmma.load") && kernel.code[first].opcode == Opcode::WarpBarrier) kernel.code[first] = {};
    }
}

/// The simulator's timing merges them too, but leaves the instructions as they are.
void join_shared_loads(Kernel& kernel) {
    for (const OperationDraft& draft : with_merged_loads(kernel)) {
        Instruction& load = kernel.code[draft.pc];
        if (draft.is_folded) load = {};
        if (draft.access.bytes == 0 || draft.writes.size() > load.destinations.size()) continue;
        const ptx::Bank bank = load.destinations[0].bank;
        load.destination_count = 0;
        for (const int reg : draft.writes) load.destinations[load.destination_count++] = {.bank = bank, .reg = reg};
        load.width = load.destination_count;
    }
}

/// ptxas inlines calls, unless they are recursive or go through a pointer. Both kinds end in a stop named `call`.
void drop_inlined_calls(Kernel& kernel) {
    for (int pc = 0; pc < kernel.length(); ++pc) {
        const Opcode opcode = kernel.code[pc].opcode;
        if ((opcode == Opcode::TooDeep || opcode == Opcode::Trap) && kernel.texts[pc] == "call") return;
    }
    for (Instruction& instruction : kernel.code) {
        if (instruction.opcode == Opcode::Call) instruction = {};
    }
}

}  // namespace

Kernel as_hardware_sees_it(Kernel kernel) {
    join_shared_loads(kernel);
    pass_arguments_in_registers(kernel);
    join_expansions(kernel);
    drop_inlined_calls(kernel);
    return kernel;
}

}  // namespace warpglass::registers
