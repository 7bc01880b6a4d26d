#include "core/scenario/value_spec.h"

#include <cmath>
#include <cstring>
#include <span>

#include "core/execution/floats.h"
#include "core/ptx/literal.h"
#include "core/support/random.h"
#include "core/support/text.h"

namespace warpglass {
namespace {

using ptx::Type;

constexpr double largest_exact = 0x1p53;

std::uint64_t bits_of_number(double value, Type type) {
    if (type == Type::F32) return to_bits(static_cast<float>(value));
    if (type == Type::F64) return to_bits(value);
    return static_cast<std::uint64_t>(static_cast<std::int64_t>(value));
}

/// The text between `name(` and `)`, split at commas.
std::optional<std::vector<std::string_view>> call_arguments(std::string_view text, std::string_view name) {
    if (!text.starts_with(name) || !text.substr(name.size()).starts_with('(') || !text.ends_with(')'))
        return std::nullopt;
    return split(text.substr(name.size() + 1, text.size() - name.size() - 2), ',');
}

enum class Division : std::uint8_t { Whole, Exact };

std::optional<double> operand_value(std::string_view word, const Names& names, Division division) {
    word = trimmed(word);
    if (const auto named = names.find(word); named != names.end()) return static_cast<double>(named->second);
    if (const auto count = to_count(word)) return static_cast<double>(*count);
    if (division == Division::Whole) return std::nullopt;
    if (word.ends_with('f') && !word.ends_with("inf")) word.remove_suffix(1);
    return to_real(word);
}

std::optional<double> product_value(std::string_view text, const Names& names, Division division) {
    double product = 1;
    bool divides = false;
    while (true) {
        const std::size_t end = text.find_first_of("*/");
        const auto operand = operand_value(text.substr(0, end), names, division);
        if (!operand || (divides && *operand == 0)) return std::nullopt;
        product = divides ? product / *operand : product * *operand;
        if (division == Division::Whole) product = std::trunc(product);
        if (division == Division::Whole && std::abs(product) > largest_exact) return std::nullopt;
        if (end == std::string_view::npos) return product;
        divides = text[end] == '/';
        text.remove_prefix(end + 1);
    }
}

/// The first + or - that stands between two terms: not a sign in front, nor the one in 1e-3.
std::size_t end_of_term(std::string_view text) {
    for (std::size_t at = 1; at < text.size(); ++at) {
        if (text[at] != '+' && text[at] != '-') continue;
        const bool follows_e = at >= 2 && (text[at - 1] == 'e' || text[at - 1] == 'E');
        const bool is_exponent = follows_e && contains("0123456789.", text.substr(at - 2, 1)) && !contains(text, "0x");
        if (!is_exponent) return at;
    }
    return text.size();
}

std::optional<double> expression_value(std::string_view text, const Names& names, Division division) {
    text = trimmed(text);
    // In C a shift binds more loosely than a sum, which few expect, so the two don't mix.
    if (text.empty() || (contains(text, "<<") && text.find_first_of("+-*/") != std::string_view::npos))
        return std::nullopt;
    double sum = -0.0;  // adding to it changes nothing, not even the sign of a zero
    while (!text.empty()) {
        const std::size_t end = end_of_term(text);
        std::string_view term = text.substr(0, end);
        text.remove_prefix(end);
        const bool subtracts = term.starts_with('-');
        if (subtracts || term.starts_with('+')) term.remove_prefix(1);
        const auto product = product_value(term, names, division);
        if (!product) return std::nullopt;
        sum += subtracts ? -*product : *product;
    }
    return sum;
}

/// A number, or an expression worked out as suits the type: 1/4 is a quarter for a float.
std::optional<double> value_for(Type type, std::string_view text, const Names& names) {
    if (const auto real = to_real(text)) return real;
    return expression_value(text, names, is_float(type) ? Division::Exact : Division::Whole);
}

/// Whether `text` is a fraction such as 1/4, which as a whole number would be 0 without a word.
bool is_proper_fraction(std::string_view text) {
    const auto exact = expression_value(text, {}, Division::Exact);
    return exact && *exact != 0 && std::abs(*exact) < 1;
}

std::optional<std::int64_t> whole_value(std::string_view text, const Names& names) {
    if (const auto count = to_count(text)) return count;
    const auto value = value_for(Type::S64, text, names);
    if (!value || *value != std::floor(*value) || std::abs(*value) > largest_exact || is_proper_fraction(text))
        return std::nullopt;
    return static_cast<std::int64_t>(*value);
}

bool parse_fill(BufferSpec& spec, std::string_view fill, const Names& names) {
    if (fill == "zeros") return true;
    if (fill == "ones") fill = "1";
    if (fill == "random") fill = is_float(spec.type) ? "random(0,1)" : "random(0,99)";
    if (fill == "iota") {
        spec.fill = BufferSpec::Fill::Iota;
        return true;
    }
    if (const auto range = call_arguments(fill, "random")) {
        const auto least = value_for(spec.type, range->front(), names);
        const auto most = value_for(spec.type, range->back(), names);
        if (range->size() != 2 || !least || !most) return false;
        spec.fill = BufferSpec::Fill::Random;
        spec.least = *least;
        spec.most = *most;
        return spec.least <= spec.most && spec.least > -largest_exact && spec.most < largest_exact;
    }
    for (const std::string_view item : split(fill, ',')) {
        const auto bits = scalar_bits(item, spec.type, names);
        if (!bits) return false;
        spec.pattern.push_back(*bits);
    }
    return true;
}

template <class Element>
void fill_with(std::span<std::uint8_t> bytes, int size, Element element) {
    for (std::size_t i = 0, offset = 0; offset < bytes.size(); ++i, offset += size) {
        const std::uint64_t bits = element(i);
        // A constant size lets the common case compile to one store.
        if (size == 4) {
            std::memcpy(&bytes[offset], &bits, 4);
        } else {
            std::memcpy(&bytes[offset], &bits, size);
        }
    }
}

}  // namespace

std::optional<std::int64_t> evaluate(std::string_view expression, const Names& names) {
    const auto value = expression_value(expression, names, Division::Whole);
    if (!value || std::abs(*value) > largest_exact) return std::nullopt;
    return static_cast<std::int64_t>(*value);
}

std::optional<Type> element_type_named(std::string_view name) {
    std::string ptx_name = lower_case(trimmed(name));
    if (ptx_name.starts_with('i')) ptx_name.front() = 's';
    const auto type = spelled(ptx::type_names, ptx_name);
    if (!type) return std::nullopt;
    if (is_signed(*type) || is_unsigned(*type) || type == Type::F32 || type == Type::F64) return type;
    return std::nullopt;
}

std::string element_type_name(Type type) {
    if (is_float(type)) return fmt::format("f{}", ptx::bits_of(type));
    if (is_unsigned(type)) return fmt::format("u{}", ptx::bits_of(type));
    return fmt::format("i{}", ptx::bits_of(type));
}

std::optional<std::uint64_t> scalar_bits(std::string_view text, Type type, const Names& names) {
    text = trimmed(text);
    if (text == "true") text = "1";
    if (text == "false") text = "0";
    if (is_float(type)) {
        const auto value = value_for(type, text, names);
        if (!value) return std::nullopt;
        return bits_of_number(*value, type);
    }
    const auto whole = whole_value(text, names);
    if (ptx::size_of(type) == 8) {
        const auto huge = ptx::parse_literal(text);
        if (!whole && huge && huge->type == Type::S64) return huge->bits;
    } else if (whole && (*whole >> ptx::bits_of(type) > 0 || *whole >> (ptx::bits_of(type) - 1) < -1)) {
        return std::nullopt;  // PTX doesn't say whether a parameter is signed, so either range will do
    }
    if (!whole) return std::nullopt;
    return static_cast<std::uint64_t>(*whole);
}

Bytes BufferSpec::bytes(std::uint64_t salt) const {
    Bytes bytes(static_cast<std::size_t>(count) * ptx::size_of(type));
    fill_part({bytes.data(), bytes.size()}, 0, salt);
    return bytes;
}

void BufferSpec::fill_part(std::span<std::uint8_t> into, std::int64_t first, std::uint64_t salt) const {
    const int size = ptx::size_of(type);
    if (fill == Fill::Iota) {
        fill_with(into, size, [&](std::size_t i) { return bits_of_number(static_cast<double>(first + i), type); });
    } else if (fill == Fill::Random) {
        Random random(scramble(salt + 1));
        random.skip(first);
        const double span = most - least + (is_float(type) ? 0 : 1);
        fill_with(into, size, [&](std::size_t) {
            double above = span * random.fraction();
            if (!is_float(type)) above = static_cast<double>(static_cast<std::int64_t>(above));
            return bits_of_number(least + above, type);
        });
    } else if (!pattern.empty()) {
        // Once, and then by doubling what is there.
        const std::size_t period = std::min(pattern.size() * size, into.size());
        fill_with(into.first(period), size, [&](std::size_t i) { return pattern[(first + i) % pattern.size()]; });
        for (std::size_t done = period; done < into.size(); done *= 2)
            std::memcpy(&into[done], into.data(), std::min(done, into.size() - done));
    }
}

std::optional<BufferSpec> parse_buffer(std::string_view text, const Names& names) {
    const std::size_t open = text.find('[');
    const std::size_t close = text.find(']');
    if (close == std::string_view::npos || open > close) return std::nullopt;
    const auto type = element_type_named(text.substr(0, open));
    const auto count = evaluate(text.substr(open + 1, close - open - 1), names);
    if (!type || !count || *count < 0) return std::nullopt;

    const std::size_t colon = text.find(':', close);
    const std::string_view offset = trimmed(text.substr(0, colon).substr(close + 1));
    const auto start = offset.starts_with('+') ? evaluate(offset.substr(1), names) : std::nullopt;
    if (!offset.empty() && (!start || *start < 0 || *start > *count)) return std::nullopt;

    BufferSpec spec{*type, *count, start.value_or(0)};
    if (colon == std::string_view::npos) return spec;
    const bool is_filled = parse_fill(spec, trimmed(text.substr(colon + 1)), names);
    if (!is_filled) return std::nullopt;
    return spec;
}

}  // namespace warpglass
