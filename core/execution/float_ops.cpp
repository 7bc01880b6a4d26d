#include <cmath>

#include "core/execution/floats.h"
#include "core/execution/math_library.h"
#include "core/execution/rounding.h"
#include "core/execution/scalar.h"
#include "core/execution/small_floats.h"

namespace warpglass {
namespace {

using namespace ptx;

template <class F>
bool is_in_class(Mode mode, F value) {
    switch (mode) {
        case Mode::Finite: return std::isfinite(value);
        case Mode::Infinite: return std::isinf(value);
        case Mode::Number: return !std::isnan(value);
        case Mode::NotANumber: return std::isnan(value);
        case Mode::Normal: return std::isnormal(value) || value == 0;
        default: return std::fpclassify(value) == FP_SUBNORMAL;
    }
}

/// A NaN loses to a number, and -0 is less than +0.
template <class F>
F extreme_of_two(const Instruction& instruction, F a, F b) {
    if (std::isnan(a)) return instruction.keeps_nan ? a : b;
    if (std::isnan(b)) return instruction.keeps_nan ? b : a;
    const bool a_is_less = a < b || (a == b && std::signbit(a));
    return a_is_less == (instruction.opcode == Opcode::Min) ? a : b;
}

template <class F>
F extreme(const Instruction& instruction, F a, F b, F c) {
    if (instruction.xor_sign) {
        const F magnitude = extreme_of_two(instruction, std::fabs(a), std::fabs(b));
        return std::signbit(a) == std::signbit(b) ? magnitude : -magnitude;
    }
    const F of_two = extreme_of_two(instruction, a, b);
    return instruction.source_count == 3 ? extreme_of_two(instruction, of_two, c) : of_two;
}

template <class F>
F library_result(MathFunction function, F a, F b) {
    // The only function whose true result depends on the width of its arguments.
    if (function == MathFunction::NextAfter) return std::nextafter(a, b);
    return static_cast<F>(math_result(function, a, b));
}

template <class F>
F arithmetic(const Instruction& instruction, F a, F b, F c) {
    const auto apply = [&](auto operation) { return rounded(instruction.rounding, operation, a, b, c); };
    switch (instruction.opcode) {
        case Opcode::Add: return apply([](F x, F y, F) { return x + y; });
        case Opcode::Sub: return apply([](F x, F y, F) { return x - y; });
        case Opcode::Mul: return apply([](F x, F y, F) { return x * y; });
        case Opcode::Mad: return apply([](F x, F y, F z) { return std::fma(x, y, z); });
        case Opcode::Div:
            // The short way multiplies by 1 / b, which it can't hold for the largest b.
            if (instruction.clamp && std::fabs(b) > 0x1p126) return a * std::copysign(F{0}, b);
            return apply([](F x, F y, F) { return x / y; });
        case Opcode::Rcp: return apply([](F x, F, F) { return 1 / x; });
        case Opcode::Sqrt: return apply([](F x, F, F) { return std::sqrt(x); });
        case Opcode::Rsqrt: return static_cast<F>(1 / std::sqrt(double{a}));
        case Opcode::Abs: return std::fabs(a);
        case Opcode::Neg: return -a;
        case Opcode::Min:
        case Opcode::Max: return extreme(instruction, a, b, c);
        case Opcode::Sin: return library_result(MathFunction::Sin, a, b);
        case Opcode::Cos: return library_result(MathFunction::Cos, a, b);
        case Opcode::Lg2: return library_result(MathFunction::Log2, a, b);
        case Opcode::Ex2: return library_result(MathFunction::Exp2, a, b);
        case Opcode::Tanh: return library_result(MathFunction::Tanh, a, b);
        default: return library_result(static_cast<MathFunction>(instruction.variant), a, b);
    }
}

template <class F>
std::uint64_t result_as(const Instruction& instruction, const Inputs& in) {
    if (instruction.opcode == Opcode::Copysign) {  // moves one bit, even of a NaN
        const Word<F> sign = to_bits(F{-0.0});
        return (in[0] & sign) | (in[1] & (sign - 1));
    }
    const auto tidy = [&](F value) { return instruction.flush ? flushed(value) : value; };
    const F a = tidy(from_bits<F>(in[0]));
    if (instruction.opcode == Opcode::Testp) return static_cast<std::uint64_t>(is_in_class(instruction.mode, a));
    const F result = tidy(arithmetic(instruction, a, tidy(from_bits<F>(in[1])), tidy(from_bits<F>(in[2]))));
    return to_bits(instruction.saturate ? saturated(result) : result);
}

/// Products of halves are exact in a double, and sums are kept from being rounded twice.
double half_arithmetic(const Instruction& instruction, double a, double b, double c) {
    switch (instruction.opcode) {
        case Opcode::Add: return sum_rounded_to_odd(a, b);
        case Opcode::Sub: return sum_rounded_to_odd(a, -b);
        case Opcode::Mad: return sum_rounded_to_odd(a * b, c);
        default: return arithmetic(instruction, a, b, c);
    }
}

/// For the 16-bit floats that lie `shift` bits up in the operands.
std::uint64_t half_result(const Instruction& instruction, const Inputs& in, int shift) {
    const Type type = part_of(instruction.type);
    const auto operand = [&](int index) {
        const double value = float_value(type, in[index] >> shift);
        return instruction.flush ? flushed_in(type, value) : value;
    };
    double result = half_arithmetic(instruction, operand(0), operand(1), operand(2));
    if (instruction.flush) result = flushed_in(type, float_value(type, small_float_bits(type, result)));
    if (instruction.saturate) result = saturated(result);
    if (instruction.relu) result = rectified(result);
    return small_float_bits(type, result) << shift;
}

}  // namespace

std::uint64_t float_result(const Instruction& instruction, const Inputs& in) {
    if (instruction.type == Type::F64) return result_as<double>(instruction, in);
    if (instruction.type == Type::F32) return result_as<float>(instruction, in);
    const std::uint64_t low = half_result(instruction, in, 0);
    return is_pair(instruction.type) ? low | half_result(instruction, in, 16) : low;
}

}  // namespace warpglass
