#include <algorithm>
#include <cmath>
#include <limits>

#include "core/execution/floats.h"
#include "core/execution/rounding.h"
#include "core/execution/scalar.h"

namespace warpglass {
namespace {

using namespace ptx;
using std::int64_t;
using std::uint64_t;

constexpr uint64_t half_infinity = 0x7C00;
constexpr uint64_t half_sign = 0x8000;

double whole(double value, Rounding rounding) {
    switch (rounding) {
        case Rounding::Nearest: return std::nearbyint(value);
        case Rounding::Zero: return std::trunc(value);
        case Rounding::Down: return std::floor(value);
        default: return std::ceil(value);
    }
}

double from_half(uint64_t bits) {
    const auto exponent = static_cast<int>(bits >> 10 & 31);
    const auto fraction = static_cast<double>(bits & 1023);
    double magnitude = exponent == 0 ? std::ldexp(fraction, -24) : std::ldexp(fraction + 1024, exponent - 25);
    if (exponent == 31) magnitude = fraction == 0 ? HUGE_VAL : std::numeric_limits<double>::quiet_NaN();
    return (bits & half_sign) != 0 ? -magnitude : magnitude;
}

uint64_t to_half(double value, Rounding rounding) {
    if (std::isnan(value)) return half_sign - 1;
    const uint64_t sign = std::signbit(value) ? half_sign : 0;
    if (std::isinf(value)) return sign | half_infinity;
    const int exponent = value == 0 ? -14 : std::max(std::ilogb(value), -14);
    // A fraction that rounds up to 2048 carries into the exponent by itself.
    const auto steps = static_cast<uint64_t>(std::fabs(whole(std::ldexp(value, 10 - exponent), rounding)));
    const bool may_overflow = rounding == Rounding::Nearest || rounding == (sign != 0 ? Rounding::Down : Rounding::Up);
    const uint64_t largest = may_overflow ? half_infinity : half_infinity - 1;
    return sign | std::min((static_cast<uint64_t>(exponent + 14) << 10) + steps, largest);
}

uint64_t largest_of(Type type) { return ~uint64_t{0} >> (64 - bits_of(type) + (is_signed(type) ? 1 : 0)); }
uint64_t least_of(Type type) { return is_signed(type) ? ~largest_of(type) : 0; }

uint64_t to_integer(double value, Type type) {
    if (std::isnan(value)) return size_of(type) == 8 ? uint64_t{1} << 63 : 0;
    if (value >= static_cast<double>(largest_of(type))) return largest_of(type);
    if (value <= static_cast<double>(static_cast<int64_t>(least_of(type)))) return least_of(type);
    return value < 0 ? static_cast<uint64_t>(static_cast<int64_t>(value)) : static_cast<uint64_t>(value);
}

template <class Number>
uint64_t to_float(const Instruction& instruction, Number value) {
    const auto finish = [&](auto result) { return instruction.saturate ? saturated(result) : result; };
    const Rounding rounding = instruction.rounding;
    if (instruction.type == Type::F16) return to_half(finish(static_cast<double>(value)), rounding);
    if (instruction.type == Type::F64) {
        return to_bits(
            finish(rounded(rounding, [](Number x, Number, Number) { return static_cast<double>(x); }, value)));
    }
    const float result = rounded(rounding, [](Number x, Number, Number) { return static_cast<float>(x); }, value);
    return to_bits(finish(instruction.flush ? flushed(result) : result));
}

uint64_t from_float(const Instruction& instruction, uint64_t bits) {
    auto value = from_bits<double>(bits);
    if (instruction.source_type == Type::F16) value = from_half(bits);
    if (instruction.source_type == Type::F32) {
        value = instruction.flush ? flushed(from_bits<float>(bits)) : from_bits<float>(bits);
    }
    if (!is_float(instruction.type)) return to_integer(whole(value, instruction.rounding), instruction.type);
    return to_float(instruction, instruction.to_integral ? whole(value, instruction.rounding) : value);
}

}  // namespace

uint64_t converted(const Instruction& instruction, uint64_t value) {
    if (is_float(instruction.source_type)) return from_float(instruction, value);
    value = extended(value, instruction.source_type);
    const bool is_negative = is_signed(instruction.source_type) && static_cast<int64_t>(value) < 0;
    if (is_float(instruction.type)) {
        return is_negative ? to_float(instruction, static_cast<int64_t>(value)) : to_float(instruction, value);
    }
    if (!instruction.saturate) return extended(value, instruction.type);
    if (!is_negative) return std::min(value, largest_of(instruction.type));
    return static_cast<uint64_t>(
        std::max(static_cast<int64_t>(value), static_cast<int64_t>(least_of(instruction.type))));
}

}  // namespace warpglass
