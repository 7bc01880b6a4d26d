#include <algorithm>
#include <cmath>

#include "core/execution/floats.h"
#include "core/execution/rounding.h"
#include "core/execution/scalar.h"
#include "core/execution/small_floats.h"

namespace warpglass {
namespace {

using namespace ptx;
using std::int64_t;
using std::uint64_t;

double whole(double value, Rounding rounding) {
    switch (rounding) {
        case Rounding::Nearest: return std::nearbyint(value);
        case Rounding::NearestAway: return std::round(value);
        case Rounding::Zero: return std::trunc(value);
        case Rounding::Down: return std::floor(value);
        case Rounding::Up: break;
    }
    return std::ceil(value);
}

uint64_t largest_of(Type type) { return ~uint64_t{0} >> (64 - bits_of(type) + (is_signed(type) ? 1 : 0)); }
uint64_t least_of(Type type) { return is_signed(type) ? ~largest_of(type) : 0; }

uint64_t to_integer(const Instruction& instruction, double value) {
    const Type type = instruction.type;
    if (std::isnan(value)) {
        const bool is_wide = instruction.source_type == Type::F64 || size_of(type) == 8;
        return is_wide ? extended(uint64_t{1} << (bits_of(type) - 1), type) : 0;
    }
    if (value >= static_cast<double>(largest_of(type))) return largest_of(type);
    if (value <= static_cast<double>(static_cast<int64_t>(least_of(type)))) return least_of(type);
    return value < 0 ? static_cast<uint64_t>(static_cast<int64_t>(value)) : static_cast<uint64_t>(value);
}

uint64_t to_small_float(const Instruction& instruction, double value) {
    const Type type = part_of(instruction.type);
    if (instruction.saturate) value = saturated(value);
    if (instruction.relu) value = rectified(value);
    if (instruction.stays_finite) value = std::clamp(value, -largest_finite(type), largest_finite(type));
    return small_float_bits(type, value, instruction.rounding);
}

/// A double that rounds to a small float as the number itself would.
template <class Number>
double stand_in_for(Number value) {
    if constexpr (std::floating_point<Number>) {
        return value;
    } else {
        const Number low = value & 0xFFFF'FFFF;
        return sum_rounded_to_odd(static_cast<double>(value - low), static_cast<double>(low));
    }
}

template <class Number>
uint64_t to_float(const Instruction& instruction, Number value) {
    const auto finish = [&](auto result) { return to_bits(instruction.saturate ? saturated(result) : result); };
    const Rounding rounding = instruction.rounding;
    if (instruction.type == Type::F64) {
        return finish(rounded(rounding, [](Number x, Number, Number) { return static_cast<double>(x); }, value));
    }
    if (instruction.type != Type::F32) return to_small_float(instruction, stand_in_for(value));
    const float result = rounded(rounding, [](Number x, Number, Number) { return static_cast<float>(x); }, value);
    return finish(instruction.flush ? flushed(result) : result);
}

uint64_t from_float(const Instruction& instruction, uint64_t bits) {
    double value = float_value(instruction.source_type, bits);
    if (instruction.flush && instruction.source_type == Type::F32) value = flushed_in(Type::F32, value);
    if (!is_float(instruction.type)) return to_integer(instruction, whole(value, instruction.rounding));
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
