#include <cmath>

#include "core/execution/floats.h"
#include "core/execution/math_library.h"
#include "core/execution/rounding.h"
#include "core/execution/scalar.h"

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
F extreme(const Instruction& instruction, F a, F b) {
    if (std::isnan(a)) return instruction.keeps_nan ? a : b;
    if (std::isnan(b)) return instruction.keeps_nan ? b : a;
    const bool a_is_less = a < b || (a == b && std::signbit(a));
    return a_is_less == (instruction.opcode == Opcode::Min) ? a : b;
}

template <class F>
F arithmetic(const Instruction& instruction, F a, F b, F c) {
    const auto apply = [&](auto operation) { return rounded(instruction.rounding, operation, a, b, c); };
    const auto library = [&](MathFunction function) { return static_cast<F>(math_result(function, a, b)); };
    switch (instruction.opcode) {
        case Opcode::Add: return apply([](F x, F y, F) { return x + y; });
        case Opcode::Sub: return apply([](F x, F y, F) { return x - y; });
        case Opcode::Mul: return apply([](F x, F y, F) { return x * y; });
        case Opcode::Mad: return apply([](F x, F y, F z) { return std::fma(x, y, z); });
        case Opcode::Div: return apply([](F x, F y, F) { return x / y; });
        case Opcode::Rcp: return apply([](F x, F, F) { return 1 / x; });
        case Opcode::Sqrt: return apply([](F x, F, F) { return std::sqrt(x); });
        case Opcode::Rsqrt: return static_cast<F>(1 / std::sqrt(double{a}));
        case Opcode::Abs: return std::fabs(a);
        case Opcode::Neg: return -a;
        case Opcode::Min:
        case Opcode::Max: return extreme(instruction, a, b);
        case Opcode::Copysign: return std::copysign(b, a);
        case Opcode::Sin: return library(MathFunction::Sin);
        case Opcode::Cos: return library(MathFunction::Cos);
        case Opcode::Lg2: return library(MathFunction::Log2);
        case Opcode::Ex2: return library(MathFunction::Exp2);
        case Opcode::Tanh: return library(MathFunction::Tanh);
        default: break;
    }
    // The only library function whose result depends on the width of its arguments.
    const auto function = static_cast<MathFunction>(instruction.variant);
    return function == MathFunction::NextAfter ? std::nextafter(a, b) : library(function);
}

template <class F>
std::uint64_t result_as(const Instruction& instruction, const Inputs& in) {
    const auto tidy = [&](F value) { return instruction.flush ? flushed(value) : value; };
    const F a = tidy(from_bits<F>(in[0]));
    if (instruction.opcode == Opcode::Testp) return static_cast<std::uint64_t>(is_in_class(instruction.mode, a));
    const F result = tidy(arithmetic(instruction, a, tidy(from_bits<F>(in[1])), tidy(from_bits<F>(in[2]))));
    return to_bits(instruction.saturate ? saturated(result) : result);
}

}  // namespace

std::uint64_t float_result(const Instruction& instruction, const Inputs& in) {
    return instruction.type == Type::F64 ? result_as<double>(instruction, in) : result_as<float>(instruction, in);
}

}  // namespace warpglass
