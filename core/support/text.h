#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/support/dim3.h"
#include "core/support/enum_array.h"
#include "core/support/problem.h"

namespace warpglass {

std::string_view trimmed(std::string_view text);
std::string lower_case(std::string_view text);
/// Lower-case letters and digits only, so that "RTX 3080" and "rtx-3080" compare equal.
std::string folded(std::string_view text);
std::vector<std::string_view> split(std::string_view text, char separator);
std::string joined(const std::vector<std::string>& parts, std::string_view separator);
std::string replaced(std::string_view text, std::string_view from, std::string_view to);
inline bool contains(std::string_view text, std::string_view part) { return text.find(part) != std::string_view::npos; }
/// The candidate that the fewest edits turn `text` into.
std::string nearest(std::string_view text, const std::vector<std::string>& candidates);

std::optional<std::int64_t> to_integer(std::string_view text);
/// As `to_integer`, and takes `2^10` and `1<<10` too.
std::optional<std::int64_t> to_count(std::string_view text);
std::optional<double> to_real(std::string_view text);

// `what` names the flag, column or field in the problem.
Result<std::int64_t> parse_integer(std::string_view what, std::string_view text, std::int64_t least, std::int64_t most);
Result<double> parse_real(std::string_view what, std::string_view text, double least, double most);
/// Takes 24576, 24K, 24KiB and 3<<13.
Result<int> parse_size(std::string_view what, std::string_view text);
/// Takes 256, 16x16 and 8x8x4.
Result<Dim3> parse_shape(std::string_view what, std::string_view text);
std::string shape_text(Dim3 shape);

template <class Enum>
Result<Enum> parse_choice(std::string_view what, std::string_view text, const Spellings<Enum>& spellings) {
    if (const auto choice = spelled(spellings, lower_case(text))) return *choice;
    const std::vector<std::string> choices(spellings.values.begin(), spellings.values.end());
    return failure(problem(ProblemKind::NotAChoice, what, text, joined(choices, ", ")));
}

}  // namespace warpglass
