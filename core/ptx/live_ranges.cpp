#include "core/ptx/live_ranges.h"

#include <algorithm>

namespace warpglass::ptx {
namespace {

bool overwrites(const Instruction& instruction, int reg) {
    return !instruction.guard.exists() &&
           std::ranges::any_of(instruction.written(), [&](const Operand& operand) { return operand.reg == reg; });
}

}  // namespace

LiveRanges::LiveRanges(const Kernel& kernel, const ControlFlow& flow)
    : kernel_(kernel),
      flow_(flow),
      reads_(kernel.registers.size()),
      writes_(kernel.registers.size()),
      is_found_(kernel.length()) {
    for (int pc = 0; pc < kernel.length(); ++pc) {
        const Instruction& instruction = kernel.code[pc];
        if (instruction.guard.is_register()) reads_[instruction.guard.reg].push_back(pc);
        for (const Operand& operand : instruction.read()) {
            if (operand.is_register()) reads_[operand.reg].push_back(pc);
        }
        for (const Operand& operand : instruction.written()) writes_[operand.reg].push_back(pc);
    }
}

/// Walks back from each read to the writes that reach it.
std::span<const int> LiveRanges::of(int reg) {
    for (const int pc : found_) is_found_[pc] = false;
    found_.clear();
    const auto note = [&](int pc) {
        if (!is_found_[pc]) found_.push_back(pc);
        is_found_[pc] = true;
    };
    for (const int pc : reads_[reg]) note(pc);
    std::size_t next = 0;
    while (next < found_.size()) {
        const int pc = found_[next];
        ++next;
        for (const int earlier : flow_.predecessors(pc)) {
            if (earlier >= kernel_.registers[reg].first_pc && !overwrites(kernel_.code[earlier], reg)) note(earlier);
        }
    }
    return found_;
}

}  // namespace warpglass::ptx
