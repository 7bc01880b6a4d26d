#pragma once

#include <functional>
#include <string>
#include <vector>

#include "core/scenario/program.h"

/// Tidies a compiler's PTX for people to read beside their source.
namespace warpglass {

/// Drops comments, blank lines and what only a debugger reads.
std::string without_debug_noise(const std::string& ptx);

/// Gives each `.file` the name that `rename` makes of its path.
std::string with_files_renamed(const std::string& ptx, const std::function<std::string(const std::string&)>& rename);

/// Drops jumps to the very next instruction, and takes the line off a jump that stands for a closing brace,
/// so that `} else {` is not shown as code that the first arm runs.
std::string without_idle_jumps(const std::string& ptx, const std::vector<SourceFile>& sources);

}  // namespace warpglass
