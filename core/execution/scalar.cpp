#include "core/execution/scalar.h"

namespace warpglass {
namespace {

using namespace ptx;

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
        case Opcode::Set:
        case Opcode::Slct: return comparison_result(instruction, in);
        case Opcode::Selp: return {in[2] != 0 ? in[0] : in[1]};
        case Opcode::TexelAddress: return texel_address(instruction, in);
        case Opcode::TexelValue: return texel_value(in);
        case Opcode::Pack:
        case Opcode::Unpack: return repacked(instruction, in);
        case Opcode::Cvt:
            if (is_pair(instruction.type)) return {converted(instruction, in[0]) << 16 | converted(instruction, in[1])};
            return {converted(instruction, in[0])};
        case Opcode::Cvta:
            return {instruction.mode == Mode::To ? in[0] - window_of(instruction.space)
                                                 : in[0] + window_of(instruction.space)};
        case Opcode::Isspacep: return {static_cast<std::uint64_t>(space_at(in[0]) == instruction.space)};
        default: break;
    }
    if (is_float(instruction.type)) return {float_result(instruction, in)};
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
