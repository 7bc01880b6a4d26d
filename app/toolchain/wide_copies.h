#pragma once

#include <string>

namespace warpglass {

/// For clang's unoptimized IR. nvcc copies a `float4` with one 128-bit load and one store. Clang takes two of 64 bits,
/// or four of 32 if one side is a cast of an array of floats, which would show as wasted sectors and bank conflicts.
std::string with_wide_copies(const std::string& ir);

}  // namespace warpglass
