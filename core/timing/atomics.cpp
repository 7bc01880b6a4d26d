// Where a warp's lanes are sure to share an atomic's address, the assembler has them join their values first, and one
// lane do the atomic for all. The rules were read from what ptxas 12.1 and 13.0 make for sm_52 to sm_120.

#include <algorithm>
#include <array>

#include "core/ptx/dependents.h"
#include "core/timing/draft.h"

namespace warpglass {
namespace {

using ptx::Instruction;
using ptx::Mode;

// Further issue slots.
constexpr int slots_to_pick_a_lane = 4;
constexpr int slots_to_hand_back_results = 4;
constexpr int slots_for_a_tree_of_shuffles = 10;

/// Floats are not joined, since their sum depends on its order.
bool is_order_free(const Instruction& atomic) {
    constexpr std::array modes{Mode::Add, Mode::Min, Mode::Max, Mode::And, Mode::Or, Mode::Xor};
    return ptx::is_integer(atomic.type) && std::ranges::count(modes, atomic.mode) > 0;
}

class AtomicPlanner {
public:
    AtomicPlanner(const ptx::Kernel& kernel, const RegisterUses& uses, const Timing& timing)
        : kernel_(kernel), uses_(uses), reduces_across_lanes_(timing.reduces_across_lanes != 0) {
        const ptx::ControlFlow flow(kernel);
        may_differ_ = find_dependents(kernel, ptx::LiveRanges(kernel, flow), ptx::may_differ_by_lane);
    }

    void plan(OperationDraft& draft, const Instruction& atomic) const {
        const bool is_read = std::ranges::any_of(draft.writes, [&](int reg) { return !uses_.readers(reg).empty(); });
        if (!is_read) {
            draft.writes.clear();
            draft.access.kind = AccessKind::Reduction;
        }
        if (!is_read && counts_lanes(atomic)) {
            draft.access.kind = AccessKind::Store;  // the lanes on a word share a pass
        } else if (is_order_free(atomic) && is_uniform(atomic.sources[0])) {
            join_lanes(draft, atomic, is_read);
        }
    }

private:
    bool is_uniform(const ptx::Operand& operand) const { return !operand.is_register() || !may_differ_[operand.reg]; }

    /// Clang's atomics take a generic address, which it makes from a shared one just before.
    bool is_in_shared_memory(const Instruction& atomic) const {
        if (atomic.space != ptx::Space::Generic) return atomic.space == ptx::Space::Shared;
        const int pc = atomic.sources[0].is_register() ? uses_.sole_writer(atomic.sources[0].reg) : -1;
        return pc >= 0 && kernel_.code[pc].opcode == ptx::Opcode::Cvta && kernel_.code[pc].space == ptx::Space::Shared;
    }

    /// To add one in shared memory, hardware counts the lanes on each word, whichever words those are.
    bool counts_lanes(const Instruction& atomic) const {
        const bool adds_one = is_order_free(atomic) && atomic.mode == Mode::Add && uses_.is_one(atomic.sources[1]);
        return reduces_across_lanes_ && adds_one && is_in_shared_memory(atomic) && size_of(atomic.type) == 4;
    }

    void join_lanes(OperationDraft& draft, const Instruction& atomic, bool is_read) const {
        const bool adds = atomic.mode == Mode::Add;
        const bool is_a_count_of_lanes = adds && is_uniform(atomic.sources[1]);
        if (!is_a_count_of_lanes && size_of(atomic.type) != 4) return;
        if (is_read && !adds) return;

        const bool needs_shuffles = !is_a_count_of_lanes && (is_read || !reduces_across_lanes_);
        draft.access.joins = needs_shuffles ? Joins::WholeWarps : Joins::AnyLanes;
        draft.slots += slots_to_pick_a_lane;
        if (needs_shuffles) draft.slots += slots_for_a_tree_of_shuffles;
        if (is_read) draft.slots += slots_to_hand_back_results;
    }

    const ptx::Kernel& kernel_;
    const RegisterUses& uses_;
    bool reduces_across_lanes_;
    std::vector<bool> may_differ_;  ///< By register.
};

}  // namespace

void plan_atomics(Drafts& drafts, const ptx::Kernel& kernel, const RegisterUses& uses, const Timing& timing) {
    if (std::ranges::count(kernel.code, ptx::Opcode::Atom, &Instruction::opcode) == 0) return;
    const AtomicPlanner planner(kernel, uses, timing);
    for (OperationDraft& draft : drafts) {
        const Instruction& instruction = kernel.code[draft.pc];
        if (instruction.opcode == ptx::Opcode::Atom) planner.plan(draft, instruction);
    }
}

}  // namespace warpglass
