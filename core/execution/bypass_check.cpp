#include "core/execution/bypass_check.h"

#include <algorithm>

namespace warpglass {
namespace {

/// For each register, the instructions that write it.
std::vector<std::vector<int>> writers_of_registers(const ptx::Kernel& kernel) {
    std::vector<std::vector<int>> writers(kernel.registers.size());
    for (int pc = 0; pc < kernel.length(); ++pc) {
        for (const ptx::Operand& operand : kernel.code[pc].written()) {
            if (operand.is_register()) writers[operand.reg].push_back(pc);
        }
    }
    return writers;
}

}  // namespace

void BypassCheck::check(const Block& block, int barrier_pc) {
    for (const Warp* warp : block.warps) {
        LaneMask absent = warp->threads;
        for (const Path& path : warp->paths.entries()) {
            if (path.wait == Wait::Barrier) absent &= ~path.lanes;
        }
        for (const int lane : Bits(absent)) {
            const int store = warp->last_store[lane];
            if (store >= 0 && proves_bypass(store, barrier_pc)) {
                throw KernelFault(fault_at(FaultKind::BarrierNotReached, grid_, *warp, barrier_pc, lane));
            }
        }
    }
}

bool BypassCheck::proves_bypass(int store, int barrier) {
    const auto [verdict, is_new] = verdicts_.try_emplace({store, barrier});
    if (is_new) {
        const bool only_follows = reachable_from(barrier)[store] && !reachable_from(store)[barrier];
        verdict->second = only_follows && (grid_.is_as_written || !may_be_merged(store, barrier));
    }
    return verdict->second;
}

/// An optimizer makes one store of `out[i] = 0; return;` and a later `out[i] = sum;`. Such a store has no line of
/// its own, or depends on a register that is set in several places, one of them behind the barrier.
bool BypassCheck::may_be_merged(int store, int barrier) {
    const ptx::Kernel& kernel = *grid_.kernel;
    if (kernel.has_source_lines && kernel.code[store].line < 0) return true;

    const std::vector<std::vector<int>> writers = writers_of_registers(kernel);
    const std::vector<bool>& after_barrier = reachable_from(barrier);
    const auto follows_barrier = [&](int pc) { return after_barrier[pc]; };
    std::vector<bool> is_seen(kernel.registers.size());
    std::vector<int> pending{store};
    while (!pending.empty()) {
        const ptx::Instruction& instruction = kernel.code[pending.back()];
        pending.pop_back();
        for (const ptx::Operand& operand : instruction.read()) {
            if (!operand.is_register() || is_seen[operand.reg]) continue;
            is_seen[operand.reg] = true;
            const std::vector<int>& sources = writers[operand.reg];
            if (sources.size() > 1 && std::ranges::any_of(sources, follows_barrier)) return true;
            pending.insert(pending.end(), sources.begin(), sources.end());
        }
    }
    return false;
}

const std::vector<bool>& BypassCheck::reachable_from(int pc) {
    if (!flow_) flow_.emplace(*grid_.kernel);
    const auto [entry, is_new] = reachable_.try_emplace(pc);
    if (is_new) entry->second = flow_->reachable_from(pc);
    return entry->second;
}

}  // namespace warpglass
