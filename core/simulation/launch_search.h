#pragma once

#include <functional>
#include <optional>

#include "core/simulation/first_launch.h"

namespace warpglass {

/// The problem size that a grid covers; unset when a side of it is too long to count.
std::optional<Dim3> threads_of(Dim3 grid, Dim3 block);

/// Tries arguments, and whatever else is undecided, in short runs until the kernel gets to its end.
/// `source_grid` is tried first, and kept if a run of it is short.
Launch search_launch(const Launch& start, const Decided& decided, std::optional<Dim3> source_grid,
                     const std::function<bool()>& is_cancelled);

}  // namespace warpglass
