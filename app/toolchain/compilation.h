#pragma once

#include <functional>
#include <optional>

#include "app/toolchain/clang_backend.h"
#include "app/toolchain/compile.h"
#include "app/toolchain/diagnostics.h"
#include "app/toolchain/survey.h"

namespace warpglass {

/// The steps from one source to its code. They reject on failure, and leave their errors and notes in `result`.
class Compilation {
public:
    Compilation(const CompileRequest& request, const std::function<bool()>& is_cancelled, Compiled& result);

    /// The kernels that no error reaches.
    std::shared_ptr<const Program> kernels();
    /// For a program that is to run, and so must have no error at all: its device code, which may have no kernel,
    /// and its host code in the file `object`.
    std::shared_ptr<const Program> both_sides(int unit, const QString& object);

private:
    ToolOutput check_with_stubs(Backend& backend);
    bool gather_headers(Backend& backend);
    void salvage(const ToolOutput& failed);
    void report(const SourceSurvey& found);
    std::optional<SourceSurvey> surveyed() const;
    std::shared_ptr<const Program> program_from(Backend& backend);
    std::string tidy(const std::string& ptx) const;

    Place own_place(const CompilerError& error) const;
    void note(const QString& text);
    [[noreturn]] void fail(const ToolOutput& output);
    [[noreturn]] void fail(const std::vector<SourceError>& errors);

    const CompileRequest& request_;
    Compiled& result_;
    Workspace workspace_;
    SourceTree sources_;
    std::optional<Clang> clang_;  ///< Unset where only nvcc is installed.
    std::optional<SourceSurvey> survey_;
};

/// Rejects what no GPU could load.
void check_constant_memory(const Program& program);

}  // namespace warpglass
