#pragma once

#include <list>
#include <vector>

#include "core/ptx/control_flow.h"

namespace warpglass::registers {

/// An instruction in a block.
struct Member {
    int pc = 0;
    int guard = -1;  ///< The predicate that stands in for a short branch around it.
};

/// Instructions that machine code runs one after the other.
struct Block {
    std::list<Member> members;
    std::vector<int> next;  ///< The first instructions of the blocks that may follow.

    int first_pc() const { return members.front().pc; }
    int last_pc() const { return members.back().pc; }
};

/// Hardware does it by calling a routine, at least for awkward operands.
bool calls_routine(const ptx::Instruction& instruction);
/// It needs no branch around it, as a barrier or a call does.
bool can_take_predicate(const ptx::Instruction& instruction);

/// With short branches turned into predicates. Each comes after those that lead to it, but for the ends of loops.
std::vector<Block> blocks_of(const ptx::Kernel& kernel, const ptx::ControlFlow& flow);

}  // namespace warpglass::registers
