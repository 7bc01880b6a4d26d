#pragma once

#include <QStringList>

#include "app/toolchain/dependencies.h"
#include "core/scenario/outline.h"

namespace warpglass {

/// What clang's syntax tree says of a source.
struct SourceSurvey {
    /// Lists each kernel as it is written, and then each instance that the source names. Symbols are clang's.
    Outline outline;
    ErrorReach reach;  ///< Leaves out the errors in the lines that ask for instances.
    std::vector<SourceError> instance_errors;
    /// Instances such as `sum<256>` that are launched by host code which clang could not make sense of.
    QStringList lost_instances;
};

SourceSurvey survey(const SyntaxTree& tree);

/// Keeps an entry for each of the PTX's kernels, and one for each kernel that has no code.
void match_symbols(Outline& outline, const std::vector<std::string>& symbols);

}  // namespace warpglass
