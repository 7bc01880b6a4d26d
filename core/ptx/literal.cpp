#include "core/ptx/literal.h"

#include <bit>
#include <charconv>
#include <memory>

#include "core/support/text.h"

namespace warpglass::ptx {
namespace {

std::optional<Literal> in_base(std::string_view digits, int base, Type type) {
    std::uint64_t bits = 0;
    const char* first = std::to_address(digits.begin());
    const auto [end, error] = std::from_chars(first, first + digits.size(), bits, base);
    if (error != std::errc{} || end != first + digits.size()) return std::nullopt;
    return Literal{type, bits};
}

}  // namespace

Literal Literal::negated() const {
    return {type, is_float(type) ? bits ^ (std::uint64_t{1} << (bits_of(type) - 1)) : 0 - bits};
}

std::uint64_t Literal::as(Type wanted) const {
    if (wanted == Type::Pred) return bits != 0 ? 1 : 0;
    if (wanted == type || (wanted != Type::F32 && wanted != Type::F64)) return bits;
    auto value = static_cast<double>(static_cast<std::int64_t>(bits));
    if (type == Type::F32) value = std::bit_cast<float>(static_cast<std::uint32_t>(bits));
    if (type == Type::F64) value = std::bit_cast<double>(bits);
    if (wanted == Type::F64) return std::bit_cast<std::uint64_t>(value);
    return std::bit_cast<std::uint32_t>(static_cast<float>(value));
}

std::optional<Literal> parse_literal(std::string_view text) {
    const std::string prefix = lower_case(text.substr(0, 2));
    if (prefix == "0f") return text.size() == 10 ? in_base(text.substr(2), 16, Type::F32) : std::nullopt;
    if (prefix == "0d") return text.size() == 18 ? in_base(text.substr(2), 16, Type::F64) : std::nullopt;
    if (text.ends_with('U')) text.remove_suffix(1);
    if (prefix == "0x") return in_base(text.substr(2), 16, Type::S64);
    if (prefix == "0b") return in_base(text.substr(2), 2, Type::S64);
    if (text.find_first_of(".eE") == std::string_view::npos) {
        return in_base(text, text.starts_with('0') ? 8 : 10, Type::S64);
    }
    const auto real = to_real(text);
    if (!real) return std::nullopt;
    return Literal{Type::F64, std::bit_cast<std::uint64_t>(*real)};
}

}  // namespace warpglass::ptx
