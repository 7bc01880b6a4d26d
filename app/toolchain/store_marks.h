#pragma once

#include <string>

#include "app/toolchain/source_tree.h"

/// Edits to clang's unoptimized IR, which keep in the PTX what the source says about its local variables.
namespace warpglass {

/// An assignment to a local becomes a copy with no line, or nothing. Inline assembly in front of it keeps its line in
/// the PTX, and keeps its arm from being merged away. For a plain number that is declared in one of the
/// user's files, the assembly is the pragma of core/ptx/source_variables.h.
std::string with_store_marks(const std::string& ir, const SourceTree& sources);

/// Leaves only the lines of the debug information, which is all that the back end can optimize round.
std::string with_lines_only(const std::string& ir);

}  // namespace warpglass
