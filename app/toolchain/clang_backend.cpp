#include "app/toolchain/clang_backend.h"

#include <QCoreApplication>
#include <QDirIterator>
#include <QRegularExpression>

#include "app/common/bundled.h"
#include "app/common/qt_text.h"
#include "app/toolchain/diagnostics.h"
#include "app/toolchain/store_marks.h"
#include "app/toolchain/wide_copies.h"
#include "core/support/text.h"

namespace warpglass {
namespace {

/// Toolkit headers whose contents the prelude already has.
const QStringList covered_headers =
    QString(
        "cuda.h cuda_runtime.h cuda_runtime_api.h device_launch_parameters.h device_functions.h vector_types.h "
        "vector_functions.h math_functions.h cuda_profiler_api.h builtin_types.h driver_types.h "
        "device_atomic_functions.h driver_functions.h channel_descriptor.h texture_types.h")
        .split(' ');

const QStringList instruction_set{"-Xclang", "-target-feature", "-Xclang", "+ptx70"};
const QStringList unoptimized_ir{"-g", "-fdebug-compilation-dir=.", "-O0", "-Xclang", "-disable-O0-optnone"};

/// NVPTX has no instruction for these, and the simulator provides them as calls.
QString with_library_calls(QString ir) {
    static const QRegularExpression intrinsic(R"(@llvm\.(sin|cos|tan|exp|exp2|exp10|log|log2|log10|pow)\.f(32|64)\()");
    for (auto match = intrinsic.match(ir); match.hasMatch(); match = intrinsic.match(ir, match.capturedStart())) {
        ir.replace(match.captured(), "@__nv_fast_" + match.captured(1) + (match.captured(2) == "32" ? "f(" : "("));
    }
    return ir;
}

/// Knowing that `threadIdx.x + 256` can't wrap, the optimizer folds the 256 into an address as nvcc does. Clang 14
/// doesn't know, and keeps a pair of registers for each such address.
std::string with_small_thread_indices(const std::string& ir) {
    static const QRegularExpression read(
        R"((call [^\n]*@llvm\.nvvm\.read\.ptx\.sreg\.n?tid\.[xyz]\(\)(?![^\n]*!range)[^\n]*))");
    return qt(ir).replace(read, R"(\1, !range !{i32 0, i32 65536})").toStdString();
}

/// The other half of the prelude's `__maxnreg__`.
std::string with_register_caps(const std::string& ptx) {
    static const QRegularExpression disguised(R"(\.minnctapersm 1(?=\d{6}\b)0*(\d+))");
    return qt(ptx).replace(disguised, R"(.maxnreg \1)").toStdString();
}

/// Our CUDA headers need Linux's C library and sizes, so the download for Windows brings Linux's headers.
QStringList host_system() {
#ifdef Q_OS_WIN
    return {"--target=x86_64-linux-gnu", "--sysroot=" + QCoreApplication::applicationDirPath() + "/sysroot"};
#else
    return {};
#endif
}

void write_headers(const Workspace& workspace) {
    for (const QString& name : covered_headers) workspace.write("cuda-headers/" + name, "");
    for (QDirIterator header(":/cuda-headers", QDir::Files, QDirIterator::Subdirectories); header.hasNext();) {
        const QString name = header.next().mid(2);
        workspace.write(name, resource_text(name.toStdString()));
    }
}

}  // namespace

Clang::Clang(const Workspace& workspace, const SourceTree& sources, int sm)
    : workspace_(workspace), sources_(sources), clang_(find_clang()), sm_(sm) {
    if (clang_.isEmpty()) reject(problem(ProblemKind::NoCompiler, "clang"));
    write_headers(workspace);
}

QStringList Clang::language() const {
    QStringList arguments{"-x", "cuda", standard_, "-Wno-everything", "-ferror-limit=0"};
    // With --cuda-path pointing at nothing, an installed toolkit can't change the result.
    arguments << "-nocudainc" << "-nocudalib" << "--cuda-path=none" << QString("--cuda-gpu-arch=sm_%1").arg(target_sm);
    arguments << host_system() << "-isystem" << workspace_.path("cuda-headers");
    arguments << "-fno-crash-diagnostics" << "-fno-caret-diagnostics" << "-fno-color-diagnostics";
    // __FILE__ then reads as if the user had run the compiler.
    return arguments << "-fmacro-prefix-map=" + sources_.path_of(".") + "/=";
}

QStringList Clang::device_side() const {
    const QStringList card{"-U__CUDA_ARCH__", QString("-D__CUDA_ARCH__=%1").arg(sm_ * 10)};
    return language() + QStringList{"--cuda-device-only", "-fno-jump-tables"} + instruction_set + card;
}

QStringList Clang::source() const { return QStringList{"-include", "warpglass/prelude.h"} + sources_.arguments(); }

ToolOutput Clang::list_includes() {
    return workspace_.run(clang_, device_side() + source() + QStringList{"-M", "-MG", "-MF", "includes.d"});
}

ToolOutput Clang::check() {
    const auto run = [&] {
        return workspace_.run(
            clang_, device_side() + unoptimized_ir + source() + QStringList{"-emit-llvm", "-S", "-o", "front.ll"});
    };
    ToolOutput output = run();
    // clang 14 crashes on libstdc++'s <regex> as C++20, and <bits/stdc++.h> includes that.
    if (!output.has_crashed || standard_ == "-std=c++17") return output;
    standard_ = "-std=c++17";
    return run();
}

std::unique_ptr<SyntaxTree> Clang::syntax_tree() const {
    const QStringList numbered{"-include", "warpglass/numbered.h", "-fspell-checking"};
    std::unique_ptr<SyntaxTree> tree = SyntaxTree::parse(sources_, device_side() + source() + numbered);
    if (tree) return tree;
    return SyntaxTree::parse(sources_, device_side() + source() + numbered + QStringList{"-std=c++17"});
}

ToolOutput Clang::salvage(const std::set<int>& omitted) {
    // A precompiled header keeps what clang made of a source with errors. Compiling it then writes the device code
    // alone.
    const QStringList common =
        device_side() + unoptimized_ir + QStringList{"-Xclang", "-fallow-pch-with-compiler-errors", "-S"};
    QStringList parse{"-include", "warpglass/numbered.h", "-DWG_SALVAGE", "-fpch-instantiate-templates"};
    for (const int number : omitted) parse << QString("-DWG_OMIT_%1=WG_UNUSED").arg(number);
    parse << "-Xclang" << "-emit-pch" << "-o" << "parsed.pch";
    ToolOutput parsed = workspace_.run(clang_, common + source() + parse);
    if (parsed.has_crashed) return parsed;

    workspace_.write("empty.cu", "");
    const QStringList generate{"-Xclang",  "-include-pch", "-Xclang", "parsed.pch",
                               "empty.cu", "-emit-llvm",   "-o",      "front.ll"};
    return workspace_.run(clang_, common + generate);
}

ToolOutput Clang::compile_host(int unit, const QString& object) {
    workspace_.write("unit.txt", std::to_string(unit));
    QStringList arguments{"--cuda-host-only", "-O1", "-fPIC", "-pthread", "-c", "-o", object};
    // Kernels are then registered, and launched, through the calls that CUDA has had since version 10.1.
    arguments << "-Xclang" << "-target-sdk-version=11.0";
    arguments << "-Xclang" << "-fcuda-include-gpubinary" << "-Xclang" << "unit.txt";
    return workspace_.run(clang_, language() + source() + arguments);
}

std::string Clang::ptx(Build build) {
    const std::string ir = with_library_calls(qt(workspace_.read("front.ll"))).toStdString();
    QStringList arguments{"--target=nvptx64-nvidia-cuda", QString("-march=sm_%1").arg(target_sm), "--cuda-path=none"};
    arguments << "-w" << "-fno-crash-diagnostics" << "-ffp-contract=fast" << "-S" << "back.ll" << "-o" << "out.ptx";
    if (build == Build::Optimized) {
        const std::string inlinable = replaced(with_lines_only(ir), " noinline ", " ");
        workspace_.write("back.ll", with_wide_copies(with_small_thread_indices(inlinable)));
        // An array stays in registers only if every loop over it is unrolled, and nvcc unrolls far more than clang.
        arguments << "-O3" << "-mllvm" << "-unroll-threshold=2000" << "-mllvm" << "-pragma-unroll-threshold=200000";
        // It also inlines nearly every call, so that a pointer keeps its state space and an argument its register.
        arguments << "-mllvm" << "-inline-threshold=5000";
    } else {
        // The back end alone keeps locals in registers, and these flags keep it from reshaping branches.
        workspace_.write("back.ll", with_wide_copies(with_lines_only(with_store_marks(ir, sources_))));
        arguments << "-O1" << "-Xclang" << "-disable-llvm-passes" << "-mllvm" << "-spec-exec-max-not-hoisted=0";
        for (const char* pass : {"cgp", "branch-fold", "machine-sink", "machine-licm", "block-placement",
                                 "early-taildup", "tail-duplicate"}) {
            arguments << "-mllvm" << QString("-disable-") + pass;
        }
    }
    require_success(workspace_.run(clang_, arguments + instruction_set));
    return with_register_caps(workspace_.read("out.ptx"));
}

}  // namespace warpglass
