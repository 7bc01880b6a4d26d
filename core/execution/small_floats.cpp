#include "core/execution/small_floats.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>

#include "core/execution/floats.h"

namespace warpglass {
namespace {

using ptx::Rounding;
using ptx::Type;
using std::uint64_t;

struct Format {
    int exponent_bits = 0;
    int fraction_bits = 0;
    int padding_bits = 0;  ///< Zeros below the fraction.

    constexpr int bias() const { return (1 << (exponent_bits - 1)) - 1; }
    constexpr uint64_t sign() const { return uint64_t{1} << (exponent_bits + fraction_bits); }
    constexpr uint64_t infinity() const { return sign() - implied_one(); }
    constexpr uint64_t implied_one() const { return uint64_t{1} << fraction_bits; }
};

constexpr Format f16{.exponent_bits = 5, .fraction_bits = 10};
constexpr Format bf16{.exponent_bits = 8, .fraction_bits = 7};
constexpr Format tf32{.exponent_bits = 8, .fraction_bits = 10, .padding_bits = 13};
constexpr Format f64{.exponent_bits = 11, .fraction_bits = 52};

constexpr Format format_of(Type type) {
    if (type == Type::F16) return f16;
    return type == Type::BF16 ? bf16 : tf32;
}

double power_of_two(int exponent) {
    return std::bit_cast<double>(static_cast<uint64_t>(exponent + f64.bias()) << f64.fraction_bits);
}

double decoded(const Format& format, uint64_t bits) {
    const uint64_t magnitude = bits & (format.sign() - 1);
    if (magnitude > format.infinity()) return std::numeric_limits<double>::quiet_NaN();
    // A subnormal has the least exponent, and no implied one.
    const uint64_t exponent = std::max<uint64_t>(magnitude >> format.fraction_bits, 1);
    const auto steps = static_cast<int>(magnitude - (exponent - 1) * format.implied_one());
    double value = steps * power_of_two(static_cast<int>(exponent) - format.bias() - format.fraction_bits);
    if (magnitude == format.infinity()) value = std::numeric_limits<double>::infinity();
    return (bits & format.sign()) != 0 ? -value : value;
}

/// Whether a magnitude of `steps` and `rest` of a step becomes the next step.
bool rounds_away(Rounding rounding, bool is_negative, uint64_t steps, double rest) {
    switch (rounding) {
        case Rounding::Nearest: return rest > 0.5 || (rest == 0.5 && steps % 2 == 1);
        case Rounding::NearestAway: return rest >= 0.5;
        case Rounding::Down: return is_negative && rest > 0;
        case Rounding::Up: return !is_negative && rest > 0;
        case Rounding::Zero: break;
    }
    return false;
}

uint64_t encoded(const Format& format, double value, Rounding rounding) {
    if (std::isnan(value)) return format.sign() - 1;
    const bool is_negative = std::signbit(value);
    const uint64_t sign = is_negative ? format.sign() : 0;
    if (std::isinf(value)) return sign | format.infinity();
    const double magnitude = std::fabs(value);
    const int own_exponent = static_cast<int>(std::bit_cast<uint64_t>(magnitude) >> f64.fraction_bits) - f64.bias();
    const int exponent = std::max(own_exponent, 1 - format.bias());
    const double scaled = magnitude * power_of_two(format.fraction_bits - exponent);
    auto steps = static_cast<uint64_t>(scaled);
    if (rounds_away(rounding, is_negative, steps, scaled - static_cast<double>(steps))) ++steps;
    // A fraction that rounds up to 2 carries into the exponent by itself.
    const uint64_t bits = static_cast<uint64_t>(exponent + format.bias() - 1) * format.implied_one() + steps;
    const bool may_overflow = rounds_away(rounding, is_negative, 0, 1);
    return sign | std::min(bits, may_overflow ? format.infinity() : format.infinity() - 1);
}

}  // namespace

double float_value(Type type, uint64_t bits) {
    switch (type) {
        case Type::F16: return decoded(f16, bits);
        case Type::BF16: return decoded(bf16, bits);
        case Type::TF32: return decoded(tf32, bits >> tf32.padding_bits);
        case Type::F32: return from_bits<float>(bits);
        default: return from_bits<double>(bits);
    }
}

uint64_t small_float_bits(Type type, double value, Rounding rounding) {
    const Format format = format_of(type);
    return encoded(format, value, rounding) << format.padding_bits;
}

double largest_finite(Type type) { return decoded(format_of(type), format_of(type).infinity() - 1); }

double flushed_in(Type type, double value) {
    // Every type but F16 that can be flushed has F32's exponents.
    const double least_normal = power_of_two(1 - format_of(type).bias());
    return std::fabs(value) < least_normal ? std::copysign(0.0, value) : value;
}

double sum_rounded_to_odd(double a, double b) {
    const double sum = a + b;
    if (!std::isfinite(sum)) return sum;
    const double b_in_sum = sum - a;  // Knuth's exact error of a sum
    const double error = (a - (sum - b_in_sum)) + (b - b_in_sum);
    const auto bits = std::bit_cast<uint64_t>(sum);
    if (error == 0 || bits % 2 == 1) return sum;
    return std::bit_cast<double>(std::signbit(error) == std::signbit(sum) ? bits + 1 : bits - 1);
}

}  // namespace warpglass
