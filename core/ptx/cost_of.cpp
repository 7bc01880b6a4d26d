#include "core/ptx/mnemonic.h"

namespace warpglass::ptx {
namespace {

Cost float_cost(const Instruction& instruction, Cost single, Cost twice) {
    return instruction.type == Type::F64 ? twice : single;
}

}  // namespace

Cost cost_of(const Instruction& instruction) {
    const bool is_whole = is_integer(instruction.type);
    switch (instruction.opcode) {
        case Opcode::Add:
        case Opcode::Sub: return float_cost(instruction, Cost::Add, Cost::Double);
        case Opcode::Mul: return is_whole ? Cost::IntegerMultiply : float_cost(instruction, Cost::Add, Cost::Double);
        case Opcode::Mad: return float_cost(instruction, Cost::Fma, Cost::Double);
        case Opcode::Min:
        case Opcode::Max: return float_cost(instruction, Cost::MinMax, Cost::Double);
        case Opcode::Div:
            return is_whole ? Cost::IntegerDivide : float_cost(instruction, Cost::FloatDivide, Cost::DoubleDivide);
        case Opcode::Rem: return Cost::Remainder;
        case Opcode::Math: return float_cost(instruction, Cost::FloatDivide, Cost::DoubleDivide);
        case Opcode::Rcp:
        case Opcode::Sqrt:
        case Opcode::Rsqrt:
        case Opcode::Sin:
        case Opcode::Cos:
        case Opcode::Lg2:
        case Opcode::Ex2:
        case Opcode::Tanh: return Cost::Special;
        case Opcode::Mma: return Cost::Tensor;
        case Opcode::Shfl:
        case Opcode::Match:
        case Opcode::Redux: return Cost::Shuffle;
        case Opcode::Load:
        case Opcode::Store:
        case Opcode::Atom:
            return instruction.space == Space::Param || instruction.space == Space::Const ? Cost::Parameter
                                                                                          : Cost::Memory;
        default: return is_control(instruction.opcode) ? Cost::Control : Cost::Simple;
    }
}

}  // namespace warpglass::ptx
