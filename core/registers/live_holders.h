#pragma once

#include <vector>

#include "core/registers/blocks.h"
#include "core/registers/homes.h"

namespace warpglass::registers {

/// The holders whose values may yet be read, in ascending order.
struct LiveHolders {
    std::vector<int> before;
    std::vector<int> after;
};

/// Sorts them too.
void keep_each_once(std::vector<int>& numbers);

/// By block.
std::vector<LiveHolders> find_live_holders(const std::vector<Block>& blocks, const ptx::Kernel& kernel,
                                           ptx::LiveRanges& ranges, const std::vector<Home>& homes);

}  // namespace warpglass::registers
