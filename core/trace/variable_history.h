#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "core/ptx/kernel.h"
#include "core/trace/logs.h"

namespace warpglass {

/// What the source's variables held in each lane of the followed warp, step by step.
class VariableHistory {
public:
    struct Values {
        int step = -1;          ///< Of the latest assignment.
        LaneMask assigned = 0;  ///< The lanes of that assignment.
        LaneMask known = 0;     ///< The lanes that have a value.
        std::array<std::uint64_t, warp_size> bits{};
    };

    VariableHistory() = default;
    VariableHistory(const ptx::Kernel& kernel, const WarpLog& log);

    /// One of the kernel's `variables`, once this step has run.
    Values after(int step, int variable) const;
    /// Whether the warp assigns to it anywhere in the log.
    bool is_used(int variable) const { return !changes_[variable].empty(); }

private:
    void note(int variable, int step, LaneMask lanes, const Values& source);

    std::vector<std::vector<Values>> changes_;  ///< By variable, in the order of the steps.
};

}  // namespace warpglass
