#pragma once

#include <QString>
#include <QStringList>
#include <functional>
#include <memory>
#include <vector>

#include "core/scenario/program.h"

namespace warpglass {

enum class Compiler : std::uint8_t { Clang, Nvcc, Count };

inline constexpr Spellings<Compiler> compiler_names{{"clang", "nvcc"}};

struct CompileRequest {
    SourceFile source;                ///< Its name has no folder.
    std::vector<SourceFile> headers;  ///< Texts that win over files of the same names.
    QString folder;                   ///< Where the source lies, for its includes; may be empty.
    QStringList include_folders;
    QStringList defines;
    QStringList instances;  ///< Templates to instantiate, such as `sum<256>`.
    Compiler compiler = Compiler::Clang;
    int sm = 80;  ///< The architecture for which ptxas counts registers.
};

struct Diagnostic {
    Place place;
    QString text;

    bool operator==(const Diagnostic&) const = default;
};

/// Something left out so that the kernels could compile.
struct Skipped {
    enum class Kind : std::uint8_t { Header, HostCode, ToolkitCode };

    Kind kind = Kind::Header;
    Diagnostic cause;  ///< For a header, its name; for toolkit code, the name that it needs.
};

struct Compiled {
    Result<std::shared_ptr<const Program>> program;  ///< Its problem is the first of `errors`.
    std::vector<Diagnostic> errors;
    std::vector<Skipped> skipped;
};

/// Compiles CUDA C++ to PTX both as written and optimized, with no GPU and no toolkit. It blocks.
Compiled compile(const CompileRequest& request, const std::function<bool()>& is_cancelled = {});

/// A file of PTX as a program, with ptxas's register counts where that is installed and `sm` is given.
Result<std::shared_ptr<const Program>> load_ptx(const std::string& name, const std::string& text, std::optional<int> sm,
                                                const std::function<bool()>& is_cancelled = {});

QString describe(const Skipped& skipped);

}  // namespace warpglass
