#include "core/registers/blocks.h"

#include <algorithm>
#include <optional>
#include <ranges>

namespace warpglass::registers {
namespace {

using ptx::Instruction;
using ptx::Opcode;

/// Starts with a block for each instruction, and joins them from the end of the kernel up.
class BlockJoiner {
public:
    BlockJoiner(const ptx::Kernel& kernel, const ptx::ControlFlow& flow)
        : kernel_(kernel), order_(flow.forward_order()), blocks_(kernel.length()), entries_(kernel.length()) {
        for (const int pc : order_) {
            blocks_[pc].members = {{pc}};
            for (const int next : flow.successors(pc)) {
                if (next == kernel.length()) continue;
                blocks_[pc].next.push_back(next);
                ++entries_[next];
            }
        }
        ++entries_.front();
    }

    std::vector<Block> run() {
        for (const int pc : std::views::reverse(order_)) {
            bool has_grown = !blocks_[pc].members.empty();
            while (has_grown) has_grown = join_next(pc) || predicate_branch(pc);
        }
        std::vector<Block> joined;
        for (const int pc : order_) {
            if (!blocks_[pc].members.empty()) joined.push_back(std::move(blocks_[pc]));
        }
        return joined;
    }

private:
    bool join_next(int pc) {
        Block& block = blocks_[pc];
        if (block.next.size() != 1 || entries_[block.next.front()] != 1 || block.next.front() == pc) return false;
        if (kernel_.code[block.last_pc()].opcode == Opcode::Exit) return false;
        Block& next = blocks_[block.next.front()];
        block.members.splice(block.members.end(), next.members);
        block.next = next.next;
        return true;
    }

    /// Where a side of a branch leads, if it is short and plain enough to run under a predicate.
    std::optional<int> end_of_short_side(int pc) const {
        const Block& side = blocks_[pc];
        constexpr int longest_side = 31;
        if (entries_[pc] != 1 || side.next.size() != 1 || count_of(side.members) > longest_side) return std::nullopt;
        const auto is_plain = [&](const Member& member) { return can_take_predicate(kernel_.code[member.pc]); };
        if (!std::ranges::all_of(side.members, is_plain)) return std::nullopt;
        return side.next.front();
    }

    bool predicate_branch(int pc) {
        Block& block = blocks_[pc];
        const Instruction& branch = kernel_.code[block.last_pc()];
        if (block.next.size() != 2 || branch.opcode != Opcode::Branch) return false;
        const int taken = block.next.front();
        const int passed = block.next.back();
        const std::optional<int> after_taken = end_of_short_side(taken);
        const std::optional<int> after_passed = end_of_short_side(passed);
        int rejoin = taken;
        if (after_taken && (after_taken == after_passed || after_taken == passed)) {
            rejoin = *after_taken;
        } else if (after_passed != taken && passed != taken) {
            return false;
        }
        for (const int side : {passed, taken}) {
            if (side == rejoin) continue;
            for (Member& member : blocks_[side].members) {
                if (member.guard < 0) member.guard = branch.guard.reg;
            }
            block.members.splice(block.members.end(), blocks_[side].members);
        }
        block.next = {rejoin};
        --entries_[rejoin];
        return true;
    }

    const ptx::Kernel& kernel_;
    std::vector<int> order_;
    std::vector<Block> blocks_;  ///< By first instruction; empty once joined to another.
    std::vector<int> entries_;   ///< The edges that lead to each.
};

}  // namespace

bool calls_routine(const Instruction& instruction) {
    switch (instruction.opcode) {
        case Opcode::Div:
        case Opcode::Rem:
        case Opcode::Rcp:
        case Opcode::Sqrt:
            return size_of(instruction.type) == 8 || (is_float(instruction.type) && !instruction.is_approximate);
        case Opcode::Rsqrt: return size_of(instruction.type) == 8;
        case Opcode::Math: return true;
        default: return calls_runtime(instruction.opcode);
    }
}

bool can_take_predicate(const Instruction& instruction) {
    const Opcode opcode = instruction.opcode;
    if (opcode == Opcode::Branch || opcode == Opcode::Nop) return true;
    return !is_control(opcode) && !calls_routine(instruction);
}

std::vector<Block> blocks_of(const ptx::Kernel& kernel, const ptx::ControlFlow& flow) {
    return BlockJoiner(kernel, flow).run();
}

}  // namespace warpglass::registers
