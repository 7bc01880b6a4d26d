#pragma once

#include <functional>

#include "core/scenario/scenario.h"

namespace warpglass {

/// The kernel with its own figures and a plausible block, but no arguments yet. Rejects a kernel that won't decode.
Launch bare_launch(std::shared_ptr<const Program> program, const std::string& kernel, Build build);

/// What the user has already decided, and `make_up_arguments` must leave alone.
struct Decided {
    bool block = false;
    bool size = false;
    bool dynamic_smem = false;
};

/// Gives the launch arguments, and whatever else is undecided, with which it runs: guessed from the parameters'
/// names, then corrected by short trial runs. When nothing runs, the first guess stays, and so does its fault.
Launch make_up_arguments(const Launch& launch, const Decided& decided, const std::function<bool()>& is_cancelled = {});

}  // namespace warpglass
