#pragma once

#include <optional>

#include "app/toolchain/source_tree.h"

namespace warpglass {

/// One compiler, at work on one source.
class Backend {
public:
    Backend() = default;
    Backend(const Backend&) = delete;
    Backend& operator=(const Backend&) = delete;
    Backend(Backend&&) = delete;
    Backend& operator=(Backend&&) = delete;
    virtual ~Backend() = default;

    /// Writes the files that the source includes to `includes.d`, as a rule for make.
    virtual ToolOutput list_includes() = 0;
    /// The step that finds the errors in the source.
    virtual ToolOutput check() = 0;
    /// After a check that succeeded. Rejects on failure.
    virtual std::string ptx(Build build) = 0;
};

/// Code is always made for this architecture, the first with every warp instruction that the simulator runs.
/// `__CUDA_ARCH__` is the chosen card's all the same.
inline constexpr int target_sm = 80;

}  // namespace warpglass
