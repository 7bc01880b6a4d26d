#pragma once

#include <memory>
#include <set>

#include "app/toolchain/backend.h"
#include "app/toolchain/syntax_tree.h"

namespace warpglass {

/// The front end runs once, with no optimizer but the inlining of our headers. Each build then starts from its IR.
class Clang : public Backend {
public:
    /// Rejects when clang isn't installed.
    Clang(const Workspace& workspace, const SourceTree& sources, int sm);

    ToolOutput list_includes() override;
    ToolOutput check() override;
    std::string ptx(Build build) override;

    /// Null without libclang.
    std::unique_ptr<SyntaxTree> syntax_tree() const;
    /// In place of a check that failed: compiles the device code but for the declarations with these numbers.
    ToolOutput salvage(const std::set<int>& omitted);
    /// Compiles the host's side into `object`. The runtime is told `unit` when the object's kernels are registered.
    ToolOutput compile_host(int unit, const QString& object);

private:
    QStringList language() const;
    QStringList device_side() const;
    QStringList source() const;

    const Workspace& workspace_;
    const SourceTree& sources_;
    QString clang_;
    int sm_;
    QString standard_ = "-std=c++20";
};

}  // namespace warpglass
