#pragma once

#include <QString>
#include <vector>

#include "core/support/problem.h"

namespace warpglass {

struct CompilerError {
    std::vector<Place> places;  ///< Where it is, then where what led to it is. Paths are as the compiler gave them.
    QString text;
    QString missing_header;        ///< If that is the error.
    std::vector<Place> includers;  ///< Innermost first.
};

/// Reads the errors of clang, nvcc and the host compiler behind nvcc.
std::vector<CompilerError> errors_in(const QString& messages);

/// The first name that one of clang's errors quotes.
QString quoted_name(const CompilerError& error);

/// What the error misses from a part of the CUDA toolkit that our headers leave out, such as cuRAND; else empty.
QString toolkit_name(const CompilerError& error);

}  // namespace warpglass
