#pragma once

#include <functional>

#include "core/scenario/scenario.h"

namespace warpglass {

/// The kernel with its own figures, and the source's block or else a plausible one, but no arguments yet.
/// Rejects a kernel that won't decode.
Launch bare_launch(std::shared_ptr<const Program> program, const std::string& kernel, Build build);

/// What the user has already decided, and `make_up_arguments` must leave alone.
struct Decided {
    bool block = false;
    bool size = false;
    bool dynamic_smem = false;
    bool arguments = false;  ///< Then nothing is tried out, and an undecided grid is one block.
};

/// Gives the launch whatever is undecided: from the source where it is a constant there, else guessed from the
/// parameters' names and corrected by short trial runs. When nothing runs, the first guess stays, and so does its
/// fault. Sets `made_up`.
Launch make_up_arguments(const Launch& launch, const Decided& decided, const std::function<bool()>& is_cancelled = {});

/// The launch with the grid and shared memory that it took from its source undecided again, for after an edit.
Launch without_source_shape(Launch launch);

}  // namespace warpglass
