#pragma once

#include <map>
#include <vector>

#include "core/ptx/kernel.h"

namespace warpglass::ptx {

/// A parameter, or a field of one, as the code uses it. PTX's declarations don't tell a pointer from a count,
/// and newer compilers' don't tell a float from an integer.
struct Field {
    Type type = Type::None;  ///< For a pointer, what it points to.
    bool is_pointer = false;
    bool is_read = false;
    bool is_written = false;
};

struct Usage {
    std::map<int, Field> fields;              ///< By offset among the parameters.
    std::vector<Type> symbol_types;           ///< What is read from each of the kernel's symbols; None if nothing.
    int thread_dimensions = 1;                ///< How many of x, y and z the kernel reads from its thread index,
    int block_dimensions = 0;                 ///< and from its block index.
    std::vector<std::int64_t> compared_with;  ///< Whole constants that the kernel compares values with.
};

Usage usage_of(const Kernel& kernel);

}  // namespace warpglass::ptx
