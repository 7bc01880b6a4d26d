#pragma once

#include <span>
#include <vector>

#include "core/ptx/control_flow.h"

namespace warpglass::ptx {

/// Where each register of a kernel holds a value that may yet be read.
class LiveRanges {
public:
    LiveRanges(const Kernel& kernel, const ControlFlow& flow);

    const std::vector<int>& writes_of(int reg) const { return writes_[reg]; }
    const std::vector<int>& reads_of(int reg) const { return reads_[reg]; }
    /// The instructions before which it is live, in no order. The result lasts until the next call.
    std::span<const int> of(int reg);

private:
    const Kernel& kernel_;
    const ControlFlow& flow_;
    std::vector<std::vector<int>> reads_;
    std::vector<std::vector<int>> writes_;
    std::vector<int> found_;
    std::vector<bool> is_found_;
};

}  // namespace warpglass::ptx
