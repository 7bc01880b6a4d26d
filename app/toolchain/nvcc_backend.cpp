#include <algorithm>

#include "app/toolchain/backend.h"

namespace warpglass {
namespace {

constexpr int oldest_target = 80;  // the first with every warp instruction that the simulator runs

class Nvcc : public Backend {
public:
    Nvcc(const Workspace& workspace, int sm)
        : workspace_(workspace), nvcc_(find_cuda_tool("nvcc")), sm_(std::max(sm, oldest_target)) {
        if (nvcc_.isEmpty()) reject(problem(ProblemKind::NoCompiler, "nvcc"));
    }

    ToolOutput check(const QString& source, const QStringList& flags) override {
        arguments_ =
            QStringList{"-ptx", "-x", "cu", "-w", "--expt-relaxed-constexpr", QString("-arch=sm_%1").arg(sm_), source} +
            flags;
        return workspace_.run(nvcc_, arguments_ + QStringList{"-lineinfo", "-o", "optimized.ptx"});
    }

    std::string ptx(Build build) override {
        if (build == Build::Optimized) return workspace_.read("optimized.ptx");
        require_success(workspace_.run(nvcc_, arguments_ + QStringList{"-G", "-o", "debug.ptx"}));
        return workspace_.read("debug.ptx");
    }

private:
    const Workspace& workspace_;
    QString nvcc_;
    int sm_;
    QStringList arguments_;
};

}  // namespace

std::unique_ptr<Backend> make_nvcc(const Workspace& workspace, int sm) { return std::make_unique<Nvcc>(workspace, sm); }

}  // namespace warpglass
