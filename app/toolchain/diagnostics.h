#pragma once

#include <QString>
#include <vector>

#include "app/toolchain/process.h"
#include "core/scenario/program.h"
#include "core/support/problem.h"

namespace warpglass {

struct CompilerError {
    std::vector<Place> places;  ///< Where it is, then where what led to it is. Paths are as the compiler gave them.
    QString text;
    QString missing_header;        ///< If that is the error.
    std::vector<Place> includers;  ///< Innermost first.
};

/// Reads the errors of clang, nvcc, the host compiler behind nvcc, and ptxas.
std::vector<CompilerError> errors_in(const QString& messages);

/// Rejects unless the tool succeeded: with its first error, or else with how it ended.
void require_success(const ToolOutput& output);

/// What to add to an error in this line of a file, which may be null; mostly nothing.
QString hint_for(const SourceFile* file, int line);

}  // namespace warpglass
