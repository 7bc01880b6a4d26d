#pragma once

#include <map>
#include <optional>
#include <utility>
#include <vector>

#include "core/execution/context.h"
#include "core/ptx/control_flow.h"

namespace warpglass {

/// Tells a thread that returned early, which a barrier doesn't wait for, from one that went round the barrier to
/// the code behind it, which is a fault.
class BypassCheck {
public:
    explicit BypassCheck(const Grid& grid) : grid_(grid) {}

    /// Throws the fault if a thread that is absent from the barrier has stored from code that only follows it.
    void check(const Block& block, int barrier_pc);

private:
    bool proves_bypass(int store, int barrier);
    bool may_be_merged(int store, int barrier);
    const std::vector<bool>& reachable_from(int pc);

    const Grid& grid_;
    std::optional<ptx::ControlFlow> flow_;
    std::map<int, std::vector<bool>> reachable_;
    std::map<std::pair<int, int>, bool> verdicts_;
};

}  // namespace warpglass
