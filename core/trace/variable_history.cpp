#include "core/trace/variable_history.h"

#include <algorithm>
#include <map>

namespace warpglass {
namespace {

using RegisterValues = std::map<int, VariableHistory::Values>;

void write_registers(const ptx::Instruction& instruction, const WarpStep& step, RegisterValues& registers) {
    // A barrier's result comes only when it opens, and a step that faulted has none.
    const auto operands = static_cast<std::size_t>(instruction.source_count + instruction.destination_count);
    const bool has_results = instruction.opcode != ptx::Opcode::Barrier && step.values.size() == operands * warp_size;
    for (int i = 0; i < instruction.destination_count; ++i) {
        const auto found = registers.find(instruction.destinations[i].reg);
        if (found == registers.end()) continue;
        VariableHistory::Values& values = found->second;
        values.known = has_results ? values.known | step.lanes : values.known & ~step.lanes;
        if (!has_results) continue;
        const int first = (instruction.source_count + i) * warp_size;
        for (const int lane : Bits(step.lanes)) values.bits[lane] = step.values[first + lane];
    }
}

VariableHistory::Values value_of(const ptx::Assignment& assignment, const RegisterValues& registers) {
    if (assignment.reg) return registers.at(*assignment.reg);
    VariableHistory::Values constant{.known = first_lanes(warp_size)};
    constant.bits.fill(assignment.bits);
    return constant;
}

}  // namespace

VariableHistory::VariableHistory(const ptx::Kernel& kernel, const WarpLog& log) : changes_(kernel.variables.size()) {
    RegisterValues registers;
    std::map<std::pair<int, bool>, std::vector<const ptx::Assignment*>> by_place;
    for (const ptx::Assignment& assignment : kernel.assignments) {
        by_place[{assignment.pc, assignment.is_after}].push_back(&assignment);
        if (assignment.reg) registers[*assignment.reg] = {};
    }
    if (by_place.empty()) return;
    for (int index = 0; index < count_of(log.steps); ++index) {
        const WarpStep& step = log.steps[index];
        const auto assign = [&](bool is_after) {
            for (const ptx::Assignment* assignment : by_place[{step.pc, is_after}])
                note(assignment->variable, index, step.lanes, value_of(*assignment, registers));
        };
        assign(false);
        write_registers(kernel.code[step.pc], step, registers);
        assign(true);
    }
}

void VariableHistory::note(int variable, int step, LaneMask lanes, const Values& source) {
    Values values = after(step, variable);
    values.step = step;
    values.assigned = lanes;
    values.known = (values.known & ~lanes) | (source.known & lanes);
    for (const int lane : Bits(lanes)) values.bits[lane] = source.bits[lane];
    changes_[variable].push_back(values);
}

VariableHistory::Values VariableHistory::after(int step, int variable) const {
    const std::vector<Values>& changes = changes_[variable];
    const auto later = std::ranges::upper_bound(changes, step, {}, &Values::step);
    return later == changes.begin() ? Values{} : *(later - 1);
}

}  // namespace warpglass
