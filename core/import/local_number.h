#pragma once

#include <optional>
#include <string_view>

namespace warpglass {

/// Reads a number as any locale prints it: `32,768`, `32.768`, `32 768`, `1,23,45,678`, `32,77`.
/// A last group of three digits is thousands; any other is a fraction.
std::optional<double> local_number(std::string_view text);

}  // namespace warpglass
