#include "core/analysis/access_role.h"

namespace warpglass {
namespace {

/// Whether `pc` is in a loop that stores nothing.
bool is_in_waiting_loop(const ptx::Kernel& kernel, int pc) {
    const auto stores = [&](int at) {
        const ptx::Instruction& instruction = kernel.code[at];
        return instruction.opcode == ptx::Opcode::Store && instruction.space != ptx::Space::Local;
    };
    int start = pc;
    while (start > 0 && !stores(start - 1)) --start;
    for (int at = pc; at < kernel.length() && !stores(at); ++at) {
        const ptx::Instruction& instruction = kernel.code[at];
        const bool loops_back = instruction.target >= start && instruction.target <= pc;
        if (instruction.opcode == ptx::Opcode::Branch && loops_back) return true;
    }
    return false;
}

}  // namespace

AccessRole role_of(const ptx::Kernel& kernel, int pc) {
    const ptx::Instruction& instruction = kernel.code[pc];
    if (instruction.opcode == ptx::Opcode::Atom || instruction.ordering != ptx::Ordering::Weak) {
        return AccessRole::Synchronizing;
    }
    if (!instruction.is_volatile) return AccessRole::Plain;
    const bool waits = instruction.opcode == ptx::Opcode::Load && is_in_waiting_loop(kernel, pc);
    return waits ? AccessRole::Synchronizing : AccessRole::Volatile;
}

}  // namespace warpglass
