#include <algorithm>
#include <bit>

#include "core/execution/scalar.h"

namespace warpglass {
namespace {

using namespace ptx;
using std::uint32_t;
using std::uint64_t;

constexpr uint64_t not_found = 0xFFFF'FFFF;

uint64_t low_bits(uint64_t count) { return count >= 64 ? ~uint64_t{0} : (uint64_t{1} << count) - 1; }

uint64_t shifted_right(Type type, uint64_t value, uint32_t count) {
    if (is_signed(type)) return static_cast<uint64_t>(static_cast<std::int64_t>(value) >> std::min(count, 63U));
    return count >= 64 ? 0 : value >> count;
}

uint64_t looked_up(const Inputs& in) {
    uint64_t result = 0;
    for (const int row : Bits(static_cast<std::uint8_t>(in[3]))) {
        const auto side = [&](int operand, int bit) { return (row & bit) != 0 ? in[operand] : ~in[operand]; };
        result |= side(0, 4) & side(1, 2) & side(2, 1);
    }
    return result;
}

uint32_t clamped_or_wrapped(const Instruction& instruction, uint64_t amount) {
    const auto count = static_cast<uint32_t>(amount);
    return instruction.clamp ? std::min(count, 32U) : count % 32;
}

uint64_t both_words(const Inputs& in) { return in[1] << 32 | static_cast<uint32_t>(in[0]); }

uint64_t highest_bit(const Instruction& instruction, uint64_t value) {
    if (is_signed(instruction.type) && static_cast<std::int64_t>(value) < 0) value = ~value;
    if (value == 0) return not_found;
    const int position = 63 - std::countl_zero(value);
    return instruction.mode == Mode::ShiftAmount ? bits_of(instruction.type) - 1 - position : position;
}

uint64_t reversed(uint64_t value, int bits) {
    uint64_t result = 0;
    for (const int bit : Bits(value & low_bits(bits))) result |= uint64_t{1} << (bits - 1 - bit);
    return result;
}

uint64_t extracted(Type type, uint64_t value, uint32_t position, uint32_t length) {
    if (length == 0) return 0;
    const uint64_t field = shifted_right(type, value, position) & low_bits(length);
    const bool is_negative = is_signed(type) && (shifted_right(type, value, position + length - 1) & 1) != 0;
    return is_negative ? field | ~low_bits(length) : field;
}

uint64_t inserted(uint64_t field, uint64_t into, uint32_t position, uint32_t length) {
    if (position >= 64) return into;
    const uint64_t mask = low_bits(length) << position;
    return (into & ~mask) | (field << position & mask);
}

/// Which of the eight bytes becomes byte `i` of the result. 8 more stands for that byte's sign.
uint64_t byte_selector(Mode mode, uint64_t control, uint64_t i) {
    const uint64_t start = control % 4;
    switch (mode) {
        case Mode::Forward4: return start + i;
        case Mode::Backward4: return (start - i) % 8;
        case Mode::Replicate8: return start;
        case Mode::ClampLeft: return std::max(start, i);
        case Mode::ClampRight: return std::min(start, i);
        case Mode::Replicate16: return start % 2 * 2 + i % 2;
        default: return control >> (4 * i) & 0xF;
    }
}

uint64_t permuted(Mode mode, const Inputs& in) {
    uint64_t result = 0;
    for (int i = 0; i < 4; ++i) {
        const uint64_t selector = byte_selector(mode, in[2], i);
        uint64_t byte = both_words(in) >> (8 * (selector & 7)) & 0xFF;
        if ((selector & 8) != 0) byte = byte >= 0x80 ? 0xFF : 0;
        result |= byte << (8 * i);
    }
    return result;
}

uint64_t nth_set_bit(uint32_t mask, uint32_t base, std::int32_t offset) {
    if (base >= 32) return not_found;
    if (offset == 0) return (mask >> base & 1) != 0 ? base : not_found;
    const int step = offset > 0 ? 1 : -1;
    for (auto bit = static_cast<int>(base); bit >= 0 && bit < 32; bit += step) {
        if ((mask >> bit & 1) != 0) offset -= step;
        if (offset == 0) return bit;
    }
    return not_found;
}

}  // namespace

uint64_t bit_result(const Instruction& instruction, const Inputs& in) {
    const Type type = instruction.type;
    const uint64_t a = extended(in[0], type);
    const auto count = static_cast<uint32_t>(in[1]);
    const auto byte = [&](int operand) { return static_cast<std::uint8_t>(in[operand]); };
    switch (instruction.opcode) {
        case Opcode::And: return in[0] & in[1];
        case Opcode::Or: return in[0] | in[1];
        case Opcode::Xor: return in[0] ^ in[1];
        case Opcode::Not: return type == Type::Pred ? static_cast<uint64_t>(a == 0) : ~a;
        case Opcode::Cnot: return static_cast<uint64_t>(a == 0);
        case Opcode::Lop3: return looked_up(in);
        case Opcode::Shl: return count >= 64 ? 0 : a << count;
        case Opcode::Shr: return shifted_right(type, a, count);
        case Opcode::Shf: {
            const uint32_t by = clamped_or_wrapped(instruction, in[2]);
            return instruction.mode == Mode::Left ? both_words(in) << by >> 32 : both_words(in) >> by;
        }
        case Opcode::Popc: return std::popcount(a & low_bits(bits_of(type)));
        case Opcode::Clz: return std::countl_zero(a & low_bits(bits_of(type))) - (64 - bits_of(type));
        case Opcode::Bfind: return highest_bit(instruction, a);
        case Opcode::Brev: return reversed(a, bits_of(type));
        case Opcode::Bfe: return extracted(type, a, byte(1), byte(2));
        case Opcode::Bfi: return inserted(in[0], in[1], byte(2), byte(3));
        case Opcode::Bmsk:
            return low_bits(clamped_or_wrapped(instruction, in[1])) << clamped_or_wrapped(instruction, in[0]);
        case Opcode::Szext: return extracted(type, a, 0, clamped_or_wrapped(instruction, in[1]));
        case Opcode::Prmt: return permuted(instruction.mode, in);
        default: return nth_set_bit(static_cast<uint32_t>(in[0]), count, static_cast<std::int32_t>(in[2]));
    }
}

}  // namespace warpglass
