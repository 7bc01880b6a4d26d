#include <algorithm>
#include <limits>

#include "core/execution/scalar.h"

namespace warpglass {
namespace {

using namespace ptx;
using std::int64_t;
using std::uint64_t;

int64_t as_signed(uint64_t value) { return static_cast<int64_t>(value); }

bool is_less(Type type, uint64_t a, uint64_t b) { return is_signed(type) ? as_signed(a) < as_signed(b) : a < b; }

uint64_t high_product(Type type, uint64_t a, uint64_t b) {
    if (size_of(type) < 8) return (a * b) >> bits_of(type);
    constexpr uint64_t low = 0xFFFF'FFFF;
    const uint64_t cross = (a >> 32) * (b & low) + (((a & low) * (b & low)) >> 32);
    uint64_t high = (a >> 32) * (b >> 32) + (cross >> 32) + (((a & low) * (b >> 32) + (cross & low)) >> 32);
    if (is_signed(type)) high -= (as_signed(a) < 0 ? b : 0) + (as_signed(b) < 0 ? a : 0);
    return high;
}

uint64_t product(const Instruction& instruction, uint64_t a, uint64_t b) {
    if (instruction.opcode == Opcode::Mul24 || instruction.opcode == Opcode::Mad24) {
        const auto narrowed = [&](uint64_t value) {
            return is_signed(instruction.type) ? static_cast<uint64_t>(as_signed(value << 40) >> 40)
                                               : value & 0xFF'FFFF;
        };
        return (narrowed(a) * narrowed(b)) >> (instruction.mode == Mode::Hi ? 16 : 0);
    }
    return instruction.mode == Mode::Hi ? high_product(instruction.type, a, b) : a * b;
}

/// Adds or subtracts with the carry flag and saturation. Hardware subtracts by adding the complement and 1, so after
/// a subtraction the flag is set when nothing was borrowed.
Outputs sum(const Instruction& instruction, uint64_t a, uint64_t b, const Inputs& in) {
    const bool subtracts = instruction.opcode == Opcode::Sub;
    if (instruction.saturate) {
        using Limits = std::numeric_limits<std::int32_t>;
        a = extended(a, Type::S32);
        const int64_t exact = as_signed(subtracts ? a - b : a + b);
        return {static_cast<uint64_t>(std::clamp<int64_t>(exact, Limits::min(), Limits::max()))};
    }
    uint64_t carry = subtracts ? 1 : 0;
    if (instruction.carry_in) carry = in[instruction.source_count - 1];
    const uint64_t result = a + (subtracts ? ~b : b) + carry;
    const int spare = 64 - bits_of(instruction.type);
    const bool has_wrapped = result << spare < a << spare || (carry != 0 && result << spare == a << spare);
    return {result, static_cast<uint64_t>(has_wrapped)};
}

uint64_t extreme(const Instruction& instruction, uint64_t a, uint64_t b) {
    const uint64_t chosen = is_less(instruction.type, a, b) == (instruction.opcode == Opcode::Min) ? a : b;
    return instruction.relu && as_signed(chosen) < 0 ? 0 : chosen;
}

/// Dividing by zero gives all ones, as on hardware, and never traps.
uint64_t quotient(Type type, uint64_t a, uint64_t b, bool wants_remainder) {
    if (b == 0) return ~uint64_t{0};
    if (!is_signed(type)) return wants_remainder ? a % b : a / b;
    if (as_signed(b) == -1) return wants_remainder ? 0 : 0 - a;
    return static_cast<uint64_t>(wants_remainder ? as_signed(a) % as_signed(b) : as_signed(a) / as_signed(b));
}

uint64_t dot_product(const Instruction& instruction, const Inputs& in) {
    const int terms = instruction.opcode == Opcode::Dp4a ? 4 : 2;
    const Type byte_of_a = is_signed(instruction.type) ? Type::S8 : Type::U8;
    const Type part_of_a = terms == 4 ? byte_of_a : doubled(byte_of_a);
    const Type part_of_b = is_signed(instruction.source_type) ? Type::S8 : Type::U8;
    const uint64_t b = instruction.mode == Mode::Hi ? in[1] >> 16 : in[1];
    uint64_t total = in[2];
    for (int i = 0; i < terms; ++i) {
        total += extended(in[0] >> (i * bits_of(part_of_a)), part_of_a) * extended(b >> (i * 8), part_of_b);
    }
    return total;
}

}  // namespace

Outputs integer_result(const Instruction& instruction, const Inputs& in) {
    const Type type = instruction.type;
    const uint64_t a = extended(in[0], type);
    const uint64_t b = extended(in[1], type);
    switch (instruction.opcode) {
        case Opcode::Add:
        case Opcode::Sub: return sum(instruction, a, b, in);
        case Opcode::Mul:
        case Opcode::Mul24: return {product(instruction, a, b)};
        case Opcode::Mad:
        case Opcode::Mad24:
            return sum(instruction, product(instruction, a, b),
                       instruction.mode == Mode::Wide ? in[2] : extended(in[2], type), in);
        case Opcode::Sad: return {in[2] + (is_less(type, a, b) ? b - a : a - b)};
        case Opcode::Div: return {quotient(type, a, b, false)};
        case Opcode::Rem: return {quotient(type, a, b, true)};
        case Opcode::Abs: return {as_signed(a) < 0 ? 0 - a : a};
        case Opcode::Neg: return {0 - a};
        case Opcode::Min:
        case Opcode::Max: return {extreme(instruction, a, b)};
        case Opcode::Dp2a:
        case Opcode::Dp4a: return {dot_product(instruction, in)};
        default: return {bit_result(instruction, in)};
    }
}

}  // namespace warpglass
