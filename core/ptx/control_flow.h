#pragma once

#include <vector>

#include "core/ptx/kernel.h"

namespace warpglass::ptx {

/// The edges between a kernel's instructions. The node after the last instruction is the exit.
class ControlFlow {
public:
    explicit ControlFlow(const Kernel& kernel);

    const std::vector<int>& predecessors(int pc) const { return predecessors_[pc]; }
    const std::vector<int>& successors(int pc) const { return successors_[pc]; }

    /// The instructions that can run, each after all that lead to it, but for the ends of loops.
    std::vector<int> forward_order() const;

    /// Per instruction, the first one that every way to the exit passes. Paths that end in a trap don't count.
    std::vector<int> immediate_post_dominators() const;

    /// Per instruction, whether it can run after `pc`.
    std::vector<bool> reachable_from(int pc) const;

private:
    int exit() const { return count_of(successors_) - 1; }

    std::vector<std::vector<int>> successors_;
    std::vector<std::vector<int>> predecessors_;
};

}  // namespace warpglass::ptx
