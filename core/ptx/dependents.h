#pragma once

#include <vector>

#include "core/ptx/live_ranges.h"

/// Follows a property of values from register to register, in no order of execution.
namespace warpglass::ptx {

/// Marks the registers that `open` holds, and then those that `spread` adds to it from each.
template <class Spread>
std::vector<bool> flood(std::size_t registers, std::vector<int> open, Spread spread) {
    std::vector<bool> is_marked(registers);
    while (!open.empty()) {
        const int reg = open.back();
        open.pop_back();
        if (is_marked[reg]) continue;
        is_marked[reg] = true;
        spread(reg, open);
    }
    return is_marked;
}

/// Marks the results of the instructions that `is_origin` picks, and all that is computed from them.
std::vector<bool> find_dependents(const Kernel& kernel, const LiveRanges& ranges,
                                  bool (*is_origin)(const Instruction&));

/// Even from operands that are the same in every lane.
bool may_differ_by_lane(const Instruction& instruction);

}  // namespace warpglass::ptx
