#include <QDirIterator>
#include <QRegularExpression>
#include <utility>

#include "app/common/bundled.h"
#include "app/common/qt_text.h"
#include "app/toolchain/backend.h"
#include "core/support/text.h"

namespace warpglass {
namespace {

/// Toolkit headers whose contents the prelude already has.
const QStringList covered_headers{"cuda.h",
                                  "cuda_runtime.h",
                                  "cuda_runtime_api.h",
                                  "device_launch_parameters.h",
                                  "device_functions.h",
                                  "vector_types.h",
                                  "vector_functions.h",
                                  "math_functions.h",
                                  "cuda_profiler_api.h",
                                  "builtin_types.h",
                                  "driver_types.h",
                                  "device_atomic_functions.h"};

/// NVPTX has no instruction for these, and the simulator provides them as calls.
QString with_library_calls(QString ir) {
    static const QRegularExpression intrinsic(R"(@llvm\.(sin|cos|tan|exp|exp2|exp10|log|log2|log10|pow)\.f(32|64)\()");
    for (auto match = intrinsic.match(ir); match.hasMatch(); match = intrinsic.match(ir, match.capturedStart())) {
        ir.replace(match.captured(), "@__nv_fast_" + match.captured(1) + (match.captured(2) == "32" ? "f(" : "("));
    }
    return ir;
}

/// An assignment to a local becomes a copy with no line, or nothing. A comment in inline assembly in front of
/// it keeps its line in the PTX, and keeps its arm from being merged away.
std::string with_line_marks(const std::string& ir) {
    std::string marked;
    for (const std::string_view line : split(ir, '\n')) {
        const std::size_t location = line.find(", !dbg !");
        if (line.starts_with("  store ") && location != std::string_view::npos) {
            const std::string_view tag = line.substr(location, line.find(',', location + 1) - location);
            marked += fmt::format("  call void asm sideeffect \"// line\", \"\"(){}\n", tag);
        }
        marked.append(line) += '\n';
    }
    return marked;
}

/// The front end runs once, with no optimizer but the inlining of our headers. Each build then starts from its IR.
class Clang : public Backend {
public:
    explicit Clang(const Workspace& workspace) : workspace_(workspace), clang_(find_clang()) {
        if (clang_.isEmpty()) reject(problem(ProblemKind::NoCompiler, "clang"));
        for (QDirIterator header(":/cuda-headers", QDir::Files, QDirIterator::Subdirectories); header.hasNext();) {
            const QString name = header.next().mid(2);
            workspace.write(name, resource_text(name.toStdString()));
        }
        for (const QString& name : covered_headers) workspace.write("cuda-headers/" + name, "");
        for (const char* name : {"reduce.h", "scan.h"}) {
            workspace.write(QString("cuda-headers/cooperative_groups/") + name, "#include <cooperative_groups.h>\n");
        }
    }

    ToolOutput check(const QString& source, const QStringList& flags) override {
        // With --cuda-path pointing at nothing, an installed toolkit can't change the result.
        const QStringList arguments{"-x",
                                    "cuda",
                                    "--cuda-device-only",
                                    "-nocudainc",
                                    "-nocudalib",
                                    "--cuda-path=none",
                                    "--cuda-gpu-arch=sm_80",
                                    "-Xclang",
                                    "-target-feature",
                                    "-Xclang",
                                    "+ptx70",
                                    "-fno-crash-diagnostics",
                                    "-isystem",
                                    "cuda-headers",
                                    "-include",
                                    "warpglass/prelude.h",
                                    "-w",
                                    "-Wno-c++11-narrowing",
                                    "-Wno-register",
                                    "-ferror-limit=200",
                                    "-fno-caret-diagnostics",
                                    "-fno-color-diagnostics",
                                    "-fno-jump-tables",
                                    "-gline-tables-only",
                                    "-fdebug-compilation-dir=.",
                                    "-O0",
                                    "-Xclang",
                                    "-disable-O0-optnone",
                                    "-emit-llvm",
                                    "-S",
                                    "-o",
                                    "front.ll",
                                    source};
        const auto run = [&] { return workspace_.run(clang_, arguments + flags + QStringList{standard_}); };
        ToolOutput output = run();
        // clang 14 crashes on libstdc++'s <regex> as C++20, and <bits/stdc++.h> includes that.
        const bool has_crashed = output.messages.contains("frontend command failed");
        return has_crashed && std::exchange(standard_, "-std=c++17") != "-std=c++17" ? run() : output;
    }

    std::string ptx(Build build) override {
        const std::string ir = with_library_calls(qt(workspace_.read("front.ll"))).toStdString();
        QStringList arguments{"--target=nvptx64-nvidia-cuda",
                              "-march=sm_80",
                              "--cuda-path=none",
                              "-w",
                              "-ffp-contract=fast",
                              "-S",
                              "back.ll",
                              "-o",
                              "out.ptx"};
        if (build == Build::Optimized) {
            workspace_.write("back.ll", replaced(ir, " noinline ", " "));
            // An array stays in registers only if every loop over it is unrolled, and nvcc unrolls far more than clang.
            arguments << "-O3" << "-mllvm" << "-unroll-threshold=2000";
        } else {
            // The back end alone keeps locals in registers, and these flags keep it from reshaping branches.
            workspace_.write("back.ll", with_line_marks(ir));
            arguments << "-O1" << "-Xclang" << "-disable-llvm-passes" << "-mllvm" << "-spec-exec-max-not-hoisted=0";
            for (const char* pass : {"cgp", "branch-fold", "machine-sink", "machine-licm", "block-placement",
                                     "early-taildup", "tail-duplicate"}) {
                arguments << "-mllvm" << QString("-disable-") + pass;
            }
        }
        require_success(workspace_.run(clang_, arguments << "-Xclang" << "-target-feature" << "-Xclang" << "+ptx70"));
        return workspace_.read("out.ptx");
    }

private:
    const Workspace& workspace_;
    QString clang_;
    QString standard_ = "-std=c++20";
};

}  // namespace

std::unique_ptr<Backend> make_clang(const Workspace& workspace) { return std::make_unique<Clang>(workspace); }

}  // namespace warpglass
