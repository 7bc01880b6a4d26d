#pragma once

#include <QString>
#include <QStringList>
#include <functional>
#include <memory>
#include <vector>

#include "core/scenario/program.h"

namespace warpglass {

enum class Compiler : std::uint8_t { Clang, Nvcc, Count };

inline constexpr auto compiler_names = spellings<Compiler>({{Compiler::Clang, "clang"}, {Compiler::Nvcc, "nvcc"}});

struct CompileRequest {
    SourceFile source;                ///< Its name has no folder.
    std::vector<SourceFile> headers;  ///< Texts that win over files of the same names.
    QString folder;                   ///< Where the source lies, for its includes; may be empty.
    QStringList include_folders;
    QStringList defines;
    QStringList instances;  ///< Templates to instantiate, such as `sum<256>`.
    Compiler compiler = Compiler::Clang;
    int sm = 80;       ///< Sets `__CUDA_ARCH__`, and the architecture for which ptxas counts registers.
    QString encoding;  ///< Of the headers on disk; empty for UTF-8.
};

struct Diagnostic {
    Place place;
    QString text;

    bool operator==(const Diagnostic&) const = default;
};

/// Something that is wrong with a file whose other kernels compile.
struct Skipped {
    enum class Kind : std::uint8_t {
        Header,    ///< It was not found.
        HostCode,  ///< An error that none of the compiled kernels depends on.
        Kernel,    ///< An error in a kernel, or in something that it uses.
        Note,      ///< The cause's text says it all.
    };

    Kind kind = Kind::Header;
    Diagnostic cause;  ///< For a header, its name.
    QString kernel;
};

struct Compiled {
    Result<std::shared_ptr<const Program>> program;  ///< Its problem is the first of `errors`.
    std::vector<Diagnostic> errors;
    std::vector<Skipped> skipped;
    Outline outline;  ///< Also of a file that gives no program, because its kernels are all templates or have errors.
};

/// Compiles CUDA C++ to PTX both as written and optimized, with no GPU and no toolkit. It blocks.
/// An error stops only the kernels that it reaches, and fails the file when that is all of them.
Compiled compile(const CompileRequest& request, const std::function<bool()>& is_cancelled = {});

/// A file of PTX as a program, with ptxas's register counts where that is installed and `sm` is given.
Result<std::shared_ptr<const Program>> load_ptx(const std::string& name, const std::string& text, std::optional<int> sm,
                                                const std::function<bool()>& is_cancelled = {});

/// The error that stops the kernel of this name, which may be mangled or have a scope or template arguments.
std::optional<Problem> error_of_kernel(const Outline& outline, const std::string& name);

QString describe(const Skipped& skipped);

}  // namespace warpglass
