#include <compare>

#include "core/execution/floats.h"
#include "core/execution/scalar.h"
#include "core/execution/small_floats.h"

namespace warpglass {
namespace {

using namespace ptx;
using std::uint64_t;

std::partial_ordering order_of(Type type, bool flush, uint64_t a, uint64_t b) {
    if (is_signed(type))
        return from_bits<std::int64_t>(extended(a, type)) <=> from_bits<std::int64_t>(extended(b, type));
    if (!is_float(type)) return extended(a, type) <=> extended(b, type);
    if (flush && type != Type::F64)
        return flushed_in(type, float_value(type, a)) <=> flushed_in(type, float_value(type, b));
    return float_value(type, a) <=> float_value(type, b);
}

bool holds(Compare compare, std::partial_ordering order) {
    const bool has_nan = order == std::partial_ordering::unordered;
    switch (compare) {
        case Compare::Eq: return std::is_eq(order);
        case Compare::Ne: return !has_nan && std::is_neq(order);
        case Compare::Lt:
        case Compare::Lo: return std::is_lt(order);
        case Compare::Le:
        case Compare::Ls: return std::is_lteq(order);
        case Compare::Gt:
        case Compare::Hi: return std::is_gt(order);
        case Compare::Ge:
        case Compare::Hs: return std::is_gteq(order);
        case Compare::Equ: return has_nan || std::is_eq(order);
        case Compare::Neu: return !std::is_eq(order);
        case Compare::Ltu: return !std::is_gteq(order);
        case Compare::Leu: return !std::is_gt(order);
        case Compare::Gtu: return !std::is_lteq(order);
        case Compare::Geu: return !std::is_lt(order);
        case Compare::Num: return !has_nan;
        case Compare::Nan: return has_nan;
        case Compare::None:
        case Compare::Count: break;
    }
    return false;
}

bool combined(Mode mode, bool result, bool other) {
    switch (mode) {
        case Mode::And: return result && other;
        case Mode::Or: return result || other;
        case Mode::Xor: return result != other;
        default: return result;
    }
}

/// What `set` writes for true: 1 in a float type, and else all ones.
uint64_t true_in(Type type) {
    if (type == Type::F32) return to_bits(1.0F);
    return is_half(type) ? small_float_bits(part_of(type), 1) : ~uint64_t{0};
}

}  // namespace

Outputs comparison_result(const Instruction& instruction, const Inputs& in) {
    if (instruction.opcode == Opcode::Slct) {
        return {std::is_gteq(order_of(instruction.source_type, instruction.flush, in[2], 0)) ? in[0] : in[1]};
    }
    const Type compared = instruction.opcode == Opcode::Set ? instruction.source_type : instruction.type;
    const auto test = [&](int shift) {
        return holds(instruction.compare,
                     order_of(part_of(compared), instruction.flush, in[0] >> shift, in[1] >> shift));
    };
    // The second result is about the upper halves of pairs, and else the opposite of the first.
    const bool low = test(0);
    const uint64_t first = combined(instruction.mode, low, in[2] != 0) ? 1 : 0;
    const uint64_t second = combined(instruction.mode, is_pair(compared) ? test(16) : !low, in[2] != 0) ? 1 : 0;
    if (instruction.opcode == Opcode::Setp) return {first, second};
    const uint64_t yes = true_in(instruction.type);
    if (!is_pair(compared)) return {first * yes};
    return {(first | second << 16) * (yes & 0xFFFF)};
}

}  // namespace warpglass
