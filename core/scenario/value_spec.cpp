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

std::optional<double> number_or_expression(std::string_view text, const Names& names) {
    if (const auto whole = evaluate(text, names)) return static_cast<double>(*whole);
    return to_real(text);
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
        const auto least = number_or_expression(range->front(), names);
        const auto most = number_or_expression(range->back(), names);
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
        size == 4 ? std::memcpy(&bytes[offset], &bits, 4) : std::memcpy(&bytes[offset], &bits, size);
    }
}

}  // namespace

std::optional<std::int64_t> evaluate(std::string_view expression, const Names& names) {
    double sum = 0;
    double term = 1;
    char pending = '*';
    for (std::string_view rest = expression;;) {
        const std::size_t end = rest.find_first_of("+-*/");
        const std::string_view word = trimmed(rest.substr(0, end));
        const auto named = names.find(word);
        const auto value = named != names.end() ? std::optional(named->second) : to_integer(word);
        if (!value || (pending == '/' && *value == 0)) return std::nullopt;
        term = pending == '/' ? std::trunc(term / static_cast<double>(*value)) : term * static_cast<double>(*value);
        if (std::abs(term) + std::abs(sum) > largest_exact) return std::nullopt;
        if (end == std::string_view::npos) return static_cast<std::int64_t>(sum + term);
        pending = rest[end];
        rest.remove_prefix(end + 1);
        if (pending == '+' || pending == '-') sum += std::exchange(term, pending == '+' ? 1 : -1);
    }
}

std::optional<Type> element_type_named(std::string_view name) {
    std::string ptx_name = lower_case(trimmed(name));
    if (ptx_name.starts_with('i')) ptx_name.front() = 's';
    const auto type = spelled(ptx::type_names, ptx_name);
    return type && *type >= Type::U8 && *type != Type::F16 ? type : std::nullopt;
}

std::string element_type_name(Type type) {
    const char* integer_kind = type >= Type::U8 && type <= Type::U64 ? "u" : "i";
    return fmt::format("{}{}", is_float(type) ? "f" : integer_kind, ptx::bits_of(type));
}

std::optional<std::uint64_t> scalar_bits(std::string_view text, Type type, const Names& names) {
    text = trimmed(text);
    if (text == "true" || text == "false") text = text == "true" ? "1" : "0";
    if (is_float(type)) {
        auto value = number_or_expression(text, names);
        if (!value && text.ends_with('f')) value = to_real(text.substr(0, text.size() - 1));
        return value ? std::optional(bits_of_number(*value, type)) : std::nullopt;
    }
    auto whole = to_integer(text);
    if (!whole) whole = evaluate(text, names);
    if (const auto real = to_real(text);
        !whole && real && *real == std::floor(*real) && std::abs(*real) < largest_exact) {
        whole = static_cast<std::int64_t>(*real);
    }
    if (ptx::size_of(type) == 8) {
        const auto huge = ptx::parse_literal(text);
        if (!whole && huge && huge->type == Type::S64) return huge->bits;
    } else if (whole && (*whole >> ptx::bits_of(type) > 0 || *whole >> (ptx::bits_of(type) - 1) < -1)) {
        return std::nullopt;  // PTX doesn't say whether a parameter is signed, so either range will do
    }
    return whole ? std::optional(static_cast<std::uint64_t>(*whole)) : std::nullopt;
}

Bytes BufferSpec::bytes(std::uint64_t salt) const {
    const int size = ptx::size_of(type);
    Bytes bytes(static_cast<std::size_t>(count) * size);
    if (fill == Fill::Iota) {
        fill_with(bytes, size, [&](std::size_t i) { return bits_of_number(static_cast<double>(i), type); });
    } else if (fill == Fill::Random) {
        Random random(scramble(salt + 1));
        const double span = most - least + (is_float(type) ? 0 : 1);
        fill_with(bytes, size, [&](std::size_t) {
            const double above = span * random.fraction();
            return bits_of_number(
                least + (is_float(type) ? above : static_cast<double>(static_cast<std::int64_t>(above))), type);
        });
    } else if (!pattern.empty()) {
        // Once, and then by doubling what is there.
        const std::size_t period = std::min(pattern.size() * size, bytes.size());
        fill_with(std::span(bytes).first(period), size, [&](std::size_t i) { return pattern[i]; });
        for (std::size_t done = period; done < bytes.size(); done *= 2)
            std::memcpy(&bytes[done], bytes.data(), std::min(done, bytes.size() - done));
    }
    return bytes;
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
    if (colon != std::string_view::npos && !parse_fill(spec, trimmed(text.substr(colon + 1)), names))
        return std::nullopt;
    return spec;
}

}  // namespace warpglass
