#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/ptx/types.h"
#include "core/support/dim3.h"
#include "core/support/problem.h"

/// What the compiler said of a source and its PTX doesn't show. It is saved, so that a file opens with no compiler.
namespace warpglass {

struct DeclaredParameter {
    std::string name;
    std::string type;                    ///< As the compiler spells it.
    ptx::Type number = ptx::Type::None;  ///< The number that it is or points to; None for anything else.
    bool is_pointer = false;

    bool operator==(const DeclaredParameter&) const = default;
};

/// The parts of a `<<<grid, block, bytes>>>` that are constants.
struct SourceLaunch {
    std::optional<Dim3> grid;
    std::optional<Dim3> block;
    std::optional<int> dynamic_smem;

    bool operator==(const SourceLaunch&) const = default;
};

struct SourceError {
    Place place;
    std::string text;  ///< The compiler's own.

    bool operator==(const SourceError&) const = default;
};

struct DeclaredKernel {
    std::string name;    ///< With no scope and no template arguments.
    std::string symbol;  ///< As in the PTX. Empty for a template with no instance, and for a kernel with an error.
    std::string template_parameters;  ///< Of a template with no instance: `class T, int N`.
    Place place;
    std::vector<DeclaredParameter> parameters;
    SourceLaunch launch;
    std::optional<SourceError> error;  ///< In the kernel, or in something that it uses.

    bool operator==(const DeclaredKernel&) const = default;
};

struct NamedConstant {
    std::string name;
    int value = 0;

    bool operator==(const NamedConstant&) const = default;
};

struct Outline {
    std::vector<DeclaredKernel> kernels;
    std::vector<NamedConstant> constants;  ///< Macros and constants whose values could be a side of a block.
    /// How many of x, y and z the source reads from `threadIdx`. Cooperative groups read all three to flatten them,
    /// which says nothing of the shape that the author meant.
    int thread_axes = 3;
    bool has_main = false;

    bool operator==(const Outline&) const = default;
};

}  // namespace warpglass
