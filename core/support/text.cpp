#include "core/support/text.h"

#include <fast_float/fast_float.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <limits>
#include <numeric>

namespace warpglass {
namespace {

constexpr int largest_int = std::numeric_limits<int>::max();

std::size_t edit_distance(std::string_view from, std::string_view to) {
    std::vector<std::size_t> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : from) {
        std::size_t diagonal = row[0];
        ++row[0];
        for (std::size_t i = 1; i < row.size(); ++i) {
            const std::size_t swapped = letter == to[i - 1] ? diagonal : diagonal + 1;
            diagonal = row[i];
            row[i] = std::min({row[i] + 1, row[i - 1] + 1, swapped});
        }
    }
    return row.back();
}

std::optional<std::int64_t> digits_in_base(std::string_view text, int base) {
    std::int64_t value = 0;
    const char* first = std::to_address(text.begin());
    const char* last = first + text.size();
    const auto [end, error] = std::from_chars(first, last, value, base);
    if (error != std::errc{} || end != last) return std::nullopt;
    return value;
}

/// `start` times `factor`, `times` times over. Unset when that doesn't fit.
std::optional<std::int64_t> multiplied(std::optional<std::int64_t> start, std::optional<std::int64_t> factor,
                                       std::optional<std::int64_t> times) {
    if (!start || !factor || !times || *start < 0 || *factor < 1 || *times < 0 || *times > 63) return std::nullopt;
    std::int64_t value = *start;
    for (int i = 0; i < *times; ++i) {
        if (value > std::numeric_limits<std::int64_t>::max() / *factor) return std::nullopt;
        value *= *factor;
    }
    return value;
}

std::optional<double> count_or_real(std::string_view text) {
    if (const auto count = to_count(text)) return static_cast<double>(*count);
    return to_real(text);
}

/// `48.000` is 48 to some and 48000 to others.
bool is_ambiguous(std::string_view text) {
    text = trimmed(text);
    const std::string_view number = text.substr(0, text.find_first_not_of("0123456789.,"));
    const bool ends_in_zeros = number.ends_with(".000") || number.ends_with(",000");
    return ends_in_zeros && number.size() > 4 && number.size() < 8 && !number.starts_with('0');
}

std::optional<double> bytes_in(std::string_view text) {
    struct Unit {
        std::string_view suffix;
        double bytes;
    };
    constexpr auto units = std::to_array<Unit>({{"", 1},
                                                {"b", 1},
                                                {"byte", 1},
                                                {"bytes", 1},
                                                {"k", 1 << 10},
                                                {"kb", 1 << 10},
                                                {"kib", 1 << 10},
                                                {"m", 1 << 20},
                                                {"mb", 1 << 20},
                                                {"mib", 1 << 20}});
    for (const Unit& unit : units) {
        if (!text.ends_with(unit.suffix)) continue;
        if (const auto count = count_or_real(text.substr(0, text.size() - unit.suffix.size())))
            return *count * unit.bytes;
    }
    return std::nullopt;
}

std::string_view without_plus(std::string_view text) {
    text = trimmed(text);
    return text.starts_with('+') ? text.substr(1) : text;
}

}  // namespace

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n";
    const auto first = text.find_first_not_of(blanks);
    if (first == std::string_view::npos) return {};
    return text.substr(first, text.find_last_not_of(blanks) - first + 1);
}

std::string lower_case(std::string_view text) {
    std::string lower(text);
    for (char& letter : lower) {
        if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
    }
    return lower;
}

std::string folded(std::string_view text) {
    std::string kept = lower_case(text);
    std::erase_if(kept, [](char c) { return (c < 'a' || c > 'z') && (c < '0' || c > '9'); });
    return kept;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    for (auto end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
        parts.push_back(text.substr(0, end));
        text.remove_prefix(end + 1);
    }
    parts.push_back(text);
    return parts;
}

std::string joined(const std::vector<std::string>& parts, std::string_view separator) {
    std::string text;
    for (std::size_t i = 0; i < parts.size(); ++i) {
        if (i > 0) text += separator;
        text += parts[i];
    }
    return text;
}

std::string replaced(std::string_view text, std::string_view from, std::string_view to) {
    std::string result;
    for (auto at = text.find(from); at != std::string_view::npos; at = text.find(from)) {
        result.append(text.substr(0, at)).append(to);
        text.remove_prefix(at + from.size());
    }
    return result.append(text);
}

std::string nearest(std::string_view text, const std::vector<std::string>& candidates) {
    const std::string wanted = folded(text.substr(0, 64));
    const auto best = std::ranges::min_element(
        candidates, {}, [&](const std::string& candidate) { return edit_distance(wanted, folded(candidate)); });
    return best == candidates.end() ? std::string() : *best;
}

std::optional<std::int64_t> to_integer(std::string_view text) {
    text = without_plus(text);
    if (text.starts_with("0x") || text.starts_with("0X")) return digits_in_base(text.substr(2), 16);
    return digits_in_base(text, 10);
}

std::optional<std::int64_t> to_count(std::string_view text) {
    if (const std::size_t caret = text.find('^'); caret != std::string_view::npos)
        return multiplied(1, to_integer(text.substr(0, caret)), to_integer(text.substr(caret + 1)));
    if (const std::size_t shift = text.find("<<"); shift != std::string_view::npos)
        return multiplied(to_integer(text.substr(0, shift)), 2, to_integer(text.substr(shift + 2)));
    return to_integer(text);
}

std::optional<double> to_real(std::string_view text) {
    text = without_plus(text);
    double value = 0;
    const char* first = std::to_address(text.begin());
    const char* last = first + text.size();
    const auto [end, error] = fast_float::from_chars(first, last, value);
    // Older releases of the library give infinity, and no error, for 1e999.
    const bool overflows = std::isinf(value) && !contains(lower_case(text), "inf");
    if (error != std::errc{} || end != last || overflows) return std::nullopt;
    return value;
}

Result<std::int64_t> parse_integer(std::string_view what, std::string_view text, std::int64_t least,
                                   std::int64_t most) {
    if (const auto value = to_count(text); value && *value >= least && *value <= most) return *value;
    if (is_ambiguous(text)) return failure(problem(ProblemKind::AmbiguousNumber, what, text));
    const auto real = count_or_real(text);
    if (!real || *real != std::floor(*real)) return failure(problem(ProblemKind::NotANumber, what, text));
    if (*real < static_cast<double>(least) || *real > static_cast<double>(most) || std::abs(*real) > 0x1p53) {
        return failure(problem(ProblemKind::OutOfRange, what, text, least, most));
    }
    return static_cast<std::int64_t>(*real);
}

Result<double> parse_real(std::string_view what, std::string_view text, double least, double most) {
    const auto value = to_real(text);
    if (!value || std::isnan(*value)) return failure(problem(ProblemKind::NotANumber, what, text));
    if (*value < least || *value > most) return failure(problem(ProblemKind::OutOfRange, what, text, least, most));
    return *value;
}

Result<int> parse_size(std::string_view what, std::string_view text) {
    if (is_ambiguous(text)) return failure(problem(ProblemKind::AmbiguousNumber, what, text));
    const std::optional<double> bytes = bytes_in(lower_case(trimmed(text)));
    if (!bytes || *bytes != std::floor(*bytes)) return failure(problem(ProblemKind::NotANumber, what, text));
    if (*bytes < 0 || *bytes > largest_int)
        return failure(problem(ProblemKind::OutOfRange, what, text, 0, largest_int));
    return static_cast<int>(*bytes);
}

Result<Dim3> parse_shape(std::string_view what, std::string_view text) {
    const std::string lower = replaced(lower_case(text), "×", "x");
    const auto parts = split(lower, 'x');
    std::array<int, 3> sides{1, 1, 1};
    double count = 1;
    for (std::size_t i = 0; i < parts.size(); ++i) {
        const auto side = parse_integer(what, parts[i], 1, largest_int);
        if (!side && side.error().kind == ProblemKind::AmbiguousNumber) return failure(side.error());
        if (i >= sides.size() || !side) return failure(problem(ProblemKind::NotAShape, what, text));
        sides[i] = static_cast<int>(*side);
        count *= sides[i];
    }
    if (count > largest_int) return failure(problem(ProblemKind::OutOfRange, what, text, 1, largest_int));
    return Dim3{sides[0], sides[1], sides[2]};
}

std::string shape_text(Dim3 shape) {
    switch (shape.dimensions()) {
        case 3: return fmt::format("{}x{}x{}", shape.x, shape.y, shape.z);
        case 2: return fmt::format("{}x{}", shape.x, shape.y);
        default: return std::to_string(shape.x);
    }
}

}  // namespace warpglass
