#pragma once

#include <memory>

#include "app/toolchain/compile.h"
#include "app/toolchain/workspace.h"

namespace warpglass {

/// One compiler. Both of its steps run in the workspace.
class Backend {
public:
    Backend() = default;
    Backend(const Backend&) = delete;
    Backend& operator=(const Backend&) = delete;
    Backend(Backend&&) = delete;
    Backend& operator=(Backend&&) = delete;
    virtual ~Backend() = default;

    /// The step that finds the errors in the source. `flags` are -I and -D.
    virtual ToolOutput check(const QString& source, const QStringList& flags) = 0;
    /// After a check that succeeded. Rejects on failure.
    virtual std::string ptx(Build build) = 0;
};

std::unique_ptr<Backend> make_clang(const Workspace& workspace);
std::unique_ptr<Backend> make_nvcc(const Workspace& workspace, int sm);

/// Rejects with the tool's first error unless it succeeded.
void require_success(const ToolOutput& output);

}  // namespace warpglass
