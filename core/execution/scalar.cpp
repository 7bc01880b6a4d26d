#include "core/execution/scalar.h"

#include <compare>

#include "core/execution/floats.h"

namespace warpglass {
namespace {

using namespace ptx;

std::partial_ordering order_of(Type type, bool flush, std::uint64_t a, std::uint64_t b) {
    if (type == Type::F64) return from_bits<double>(a) <=> from_bits<double>(b);
    if (type == Type::F32 && flush) return flushed(from_bits<float>(a)) <=> flushed(from_bits<float>(b));
    if (type == Type::F32) return from_bits<float>(a) <=> from_bits<float>(b);
    if (is_signed(type))
        return from_bits<std::int64_t>(extended(a, type)) <=> from_bits<std::int64_t>(extended(b, type));
    return extended(a, type) <=> extended(b, type);
}

bool holds(Compare compare, std::partial_ordering order) {
    if (order == std::partial_ordering::unordered) return compare >= Compare::Equ && compare != Compare::Num;
    switch (compare) {
        case Compare::Eq:
        case Compare::Equ: return std::is_eq(order);
        case Compare::Ne:
        case Compare::Neu: return std::is_neq(order);
        case Compare::Lt:
        case Compare::Lo:
        case Compare::Ltu: return std::is_lt(order);
        case Compare::Le:
        case Compare::Ls:
        case Compare::Leu: return std::is_lteq(order);
        case Compare::Gt:
        case Compare::Hi:
        case Compare::Gtu: return std::is_gt(order);
        case Compare::Ge:
        case Compare::Hs:
        case Compare::Geu: return std::is_gteq(order);
        default: return compare == Compare::Num;
    }
}

std::uint64_t combined(Mode mode, bool result, bool other) {
    switch (mode) {
        case Mode::And: return static_cast<std::uint64_t>(result && other);
        case Mode::Or: return static_cast<std::uint64_t>(result || other);
        case Mode::Xor: return static_cast<std::uint64_t>(result != other);
        default: return static_cast<std::uint64_t>(result);
    }
}

Outputs comparison(const Instruction& instruction, const Inputs& in) {
    const Type compared = instruction.opcode == Opcode::Set ? instruction.source_type : instruction.type;
    const bool result = holds(instruction.compare, order_of(compared, instruction.flush, in[0], in[1]));
    const std::uint64_t first = combined(instruction.mode, result, in[2] != 0);
    if (instruction.opcode == Opcode::Setp) return {first, combined(instruction.mode, !result, in[2] != 0)};
    const std::uint64_t yes = instruction.type == Type::F32 ? to_bits(1.0F) : ~std::uint64_t{0};
    return {first != 0 ? yes : 0};
}

Outputs repacked(const Instruction& instruction, const Inputs& in) {
    const Type part = instruction.source_type;
    Outputs out{};
    for (int i = 0; i < size_of(instruction.type) / size_of(part); ++i) {
        if (instruction.opcode == Opcode::Pack) {
            out[0] |= extended(in[i], part) << (i * bits_of(part));
        } else {
            out[i] = extended(in[0] >> (i * bits_of(part)), part);
        }
    }
    return out;
}

}  // namespace

Outputs scalar_result(const Instruction& instruction, const Inputs& in) {
    switch (instruction.opcode) {
        case Opcode::Mov: return {in[0]};
        case Opcode::Setp:
        case Opcode::Set: return comparison(instruction, in);
        case Opcode::Selp: return {in[2] != 0 ? in[0] : in[1]};
        case Opcode::Slct:
            return {std::is_gteq(order_of(instruction.source_type, instruction.flush, in[2], 0)) ? in[0] : in[1]};
        case Opcode::Pack:
        case Opcode::Unpack: return repacked(instruction, in);
        case Opcode::Cvt: return {converted(instruction, in[0])};
        case Opcode::Cvta:
            return {instruction.mode == Mode::To ? in[0] - window_of(instruction.space)
                                                 : in[0] + window_of(instruction.space)};
        case Opcode::Isspacep: return {static_cast<std::uint64_t>(space_at(in[0]) == instruction.space)};
        default: break;
    }
    if (is_float(instruction.type)) return {float_result(instruction, in)};
    if (instruction.opcode >= Opcode::And) return {bit_result(instruction, in)};
    return integer_result(instruction, in);
}

void run_scalar(const Instruction& instruction, Context& context) {
    for (const int lane : Bits(context.lanes)) {
        Inputs in{};
        for (int i = 0; i < instruction.source_count; ++i) in[i] = context.read(instruction.sources[i], lane);
        const Outputs out = scalar_result(instruction, in);
        for (int i = 0; i < instruction.destination_count; ++i)
            context.write(instruction.destinations[i], lane, out[i]);
    }
}

}  // namespace warpglass
