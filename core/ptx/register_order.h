#pragma once

#include <vector>

#include "core/ptx/register_pressure.h"

/// An assembler is free to reorder straight code, and does so when the PTX's own order keeps too much live.
namespace warpglass::ptx {

/// Where machine code keeps a PTX register.
struct Home {
    int holder = 0;  ///< The register that it is a copy of, or a constant away from; else itself.
    Pressure size;   ///< Of the holder.
};

/// Instructions that run one after the other, with no branch or call among them.
struct Stretch {
    int first = 0;
    int end = 0;
    std::vector<int> live_after;  ///< Holders, ascending.
};

/// Leaves `live_after` empty.
std::vector<Stretch> stretches_of(const Kernel& kernel);

/// Lowers the stretch's part of `pressure` to that of a more frugal order, if it finds one.
void reorder_frugally(const Kernel& kernel, const Stretch& stretch, const std::vector<Home>& homes,
                      std::vector<Pressure>& pressure);

}  // namespace warpglass::ptx
