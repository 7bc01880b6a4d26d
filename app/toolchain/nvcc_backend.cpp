#include "app/toolchain/nvcc_backend.h"

#include <algorithm>

#include "app/toolchain/diagnostics.h"

namespace warpglass {

Nvcc::Nvcc(const Workspace& workspace, const SourceTree& sources, int sm)
    : workspace_(workspace), sources_(sources), nvcc_(find_cuda_tool("nvcc")), sm_(sm) {
    if (nvcc_.isEmpty()) reject(problem(ProblemKind::NoCompiler, "nvcc"));
    workspace.write("older_card.h", fmt::format("#undef __CUDA_ARCH__\n#define __CUDA_ARCH__ {}0\n", sm));
}

ToolOutput Nvcc::run(const QStringList& step) const {
    QStringList arguments{"-x", "cu", "-w", "--expt-relaxed-constexpr",
                          QString("-arch=sm_%1").arg(std::max(sm_, target_sm))};
    if (sm_ < target_sm) arguments << "-include" << "older_card.h";
    return workspace_.run(nvcc_, arguments + sources_.arguments() + step);
}

ToolOutput Nvcc::list_includes() { return run({"-M", "-o", "includes.d"}); }

ToolOutput Nvcc::check() { return run({"-ptx", "-lineinfo", "-o", "optimized.ptx"}); }

std::string Nvcc::ptx(Build build) {
    if (build == Build::Optimized) return workspace_.read("optimized.ptx");
    require_success(run({"-ptx", "-G", "-o", "debug.ptx"}));
    return workspace_.read("debug.ptx");
}

}  // namespace warpglass
