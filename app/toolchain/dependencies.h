#pragma once

#include <set>
#include <string>
#include <vector>

#include "app/toolchain/syntax_tree.h"
#include "core/scenario/outline.h"

/// Which kernels an error reaches. Clang silently drops an expression that uses a broken declaration, so this goes by
/// the names that are written as well as by what clang resolved. In doubt, a kernel is stopped.
namespace warpglass {

struct ErrorReach {
    std::vector<SourceError> errors;            ///< All of them.
    bool spoils_file = false;                   ///< No kernel can be trusted.
    std::map<SourceSpot, SourceError> kernels;  ///< Those that are stopped, by the spots of their names.
    std::vector<SourceError> host_errors;       ///< The first of each declaration that stops no kernel.
    std::set<int> omitted;  ///< The numbers, from numbered.h, of the device code that must not be compiled.
};

/// `instance_types` gives, by the spot of a template kernel, the types that its instances are made with.
ErrorReach reach_of_errors(const SyntaxTree& tree, const std::vector<SyntaxError>& errors,
                           const std::map<SourceSpot, std::string>& instance_types);

}  // namespace warpglass
