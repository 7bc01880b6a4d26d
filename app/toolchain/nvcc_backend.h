#pragma once

#include "app/toolchain/backend.h"

namespace warpglass {

class Nvcc : public Backend {
public:
    /// Rejects when nvcc isn't installed.
    Nvcc(const Workspace& workspace, const SourceTree& sources, int sm);

    ToolOutput list_includes() override;
    ToolOutput check() override;
    std::string ptx(Build build) override;

private:
    ToolOutput run(const QStringList& step) const;

    const Workspace& workspace_;
    const SourceTree& sources_;
    QString nvcc_;
    int sm_;
};

}  // namespace warpglass
