#pragma once

#include <string>
#include <vector>

#include "core/scenario/program.h"

/// Macros such as a tile's size, for sweeps over their values.
namespace warpglass {

struct Define {
    std::string name;
    int value = 0;

    bool operator==(const Define&) const = default;
};

/// The macros that the source defines as a plain whole number, in order.
std::vector<Define> numeric_defines(const SourceFile& source);

/// A copy to compile, in which every `#define` of the name has this value. A compiler's `-D` would lose against the
/// source's own definition. No line moves.
SourceFile with_define(SourceFile source, const std::string& name, const std::string& value);

}  // namespace warpglass
