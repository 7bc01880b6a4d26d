#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "core/ptx/kernel.h"
#include "core/scenario/outline.h"

namespace warpglass {

enum class Build : std::uint8_t {
    AsWritten,  ///< Keeps the source's branches and loops.
    Optimized,
    Count
};

inline constexpr auto build_names =
    spellings<Build>({{Build::AsWritten, "as-written"}, {Build::Optimized, "optimized"}});

struct SourceFile {
    std::string name;  ///< As the PTX's `.file` directives give it.
    std::string text;

    bool operator==(const SourceFile&) const = default;
};

struct ProgramText {
    std::string name;
    std::vector<SourceFile> sources;           ///< The main file first; none for a file of PTX.
    EnumArray<Build, std::string> ptx;         ///< A file of PTX has only the first.
    std::map<std::string, int> measured_regs;  ///< By kernel, where ptxas gave them.
    std::map<std::string, int> uncapped_regs;  ///< What ptxas uses without a kernel's bounds, where that is more.
    Outline outline;
    int sm = 80;  ///< The architecture that it was compiled for.

    bool operator==(const ProgramText&) const = default;
};

/// A file's kernels. It never changes, and decodes each kernel once, for whichever thread asks first.
class Program {
public:
    explicit Program(ProgramText text) : text_(std::move(text)) {}

    const ProgramText& text() const { return text_; }
    bool has_both_builds() const { return !text_.ptx[Build::Optimized].empty(); }
    const std::string& ptx(Build build) const { return text_.ptx[available(build)]; }
    const SourceFile* source_named(const std::string& name) const;
    /// Null for a file of PTX, and for one that was compiled without libclang.
    const DeclaredKernel* declared(const std::string& kernel) const;
    /// Whether its code may differ on another GPU, because it reads `__CUDA_ARCH__`.
    bool depends_on_gpu() const;

    /// All of its `__device__` and `__constant__` variables.
    Result<std::vector<ptx::Symbol>> variables(Build build) const;
    /// Those that have code: `text().outline` lists the rest too.
    Result<std::vector<std::string>> kernel_names() const;
    Result<std::shared_ptr<const ptx::Kernel>> kernel(const std::string& name, Build build) const;

private:
    Build available(Build build) const { return has_both_builds() ? build : Build::AsWritten; }
    const Result<ptx::Module>& module(Build build) const;

    ProgramText text_;
    mutable std::mutex mutex_;
    mutable EnumArray<Build, std::optional<Result<ptx::Module>>> modules_;
    mutable EnumArray<Build, std::map<std::string, Result<std::shared_ptr<const ptx::Kernel>>>> kernels_;
};

}  // namespace warpglass
