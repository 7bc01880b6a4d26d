// What one PTX instruction is in machine code, where that is not one plain operation.

#include <algorithm>
#include <cmath>

#include "core/ptx/math_function.h"
#include "core/timing/draft.h"

namespace warpglass {
namespace {

using ptx::Instruction;
using ptx::Opcode;
using ptx::Type;

// The issue slots of the usual sequences.
constexpr int float_divide_slots = 11;
constexpr int double_divide_slots = 18;
constexpr int integer_divide_slots = 18;
constexpr int wide_multiply_slots = 4;
constexpr int fast_function_slots = 2;
/// A guard is read early in the pipeline, so its comparison must be further ahead.
constexpr int guard_latency = 9;

/// A library function's work, against a division's.
double length_of(ptx::MathFunction function, Type type) {
    using enum ptx::MathFunction;
    const bool is_double = type == Type::F64;
    switch (function) {
        case Exp:
        case Exp2:
        case Exp10: return is_double ? 2 : 0.8;
        case Tanh: return is_double ? 3.5 : 1.5;
        case Pow:
        case Lgamma:
        case Tgamma: return is_double ? 10 : 5.5;
        case Atan2:
        case Erfc:
        case NormCdf:
        case Fmod:
        case Remainder: return 4;
        default: return is_double ? 3 : 2.3;
    }
}

void make_sequence(OperationDraft& draft, Cost cost, int slots, double length) {
    draft.cost = cost;
    draft.length = length;
    draft.slots = static_cast<int>(std::lround(slots * length));
}

void make_float_sequence(OperationDraft& draft, const Instruction& instruction, double length) {
    if (instruction.type == Type::F64) {
        make_sequence(draft, Cost::DoubleDivide, double_divide_slots, length);
    } else if (instruction.is_approximate) {
        make_sequence(draft, Cost::Special, fast_function_slots, 1);
    } else {
        make_sequence(draft, Cost::FloatDivide, float_divide_slots, length);
    }
}

void expand_division(OperationDraft& draft, const Instruction& instruction, const RegisterUses& uses) {
    constexpr double wide_length = 4;
    if (!ptx::is_integer(instruction.type)) {
        make_float_sequence(draft, instruction, 1);
    } else if (uses.is_constant(instruction.sources[1])) {
        make_sequence(draft, Cost::IntegerMultiply, wide_multiply_slots, 1);  // by the reciprocal
    } else {
        make_sequence(draft, draft.cost, integer_divide_slots, ptx::size_of(instruction.type) == 8 ? wide_length : 1);
    }
}

void expand_conversion(OperationDraft& draft, const Instruction& instruction) {
    if (instruction.type == Type::F64 || instruction.source_type == Type::F64) {
        draft.cost = Cost::Double;
    } else if (ptx::is_float(instruction.type) != ptx::is_float(instruction.source_type) || instruction.to_integral) {
        draft.cost = Cost::Special;
    }
}

/// Hardware works on the two halves of a 64-bit integer in turn, but an address in shared memory has only one.
void expand_wide_integer(OperationDraft& draft, const Instruction& instruction, const RegisterUses& uses) {
    if (!draft.writes.empty() && uses.is_shared_address(draft.writes.front())) return;
    if (!ptx::is_integer(instruction.type) || ptx::size_of(instruction.type) != 8) return;
    if (!ptx::is_lane_arithmetic(instruction.opcode) || instruction.opcode == Opcode::ReadSpecial) return;
    const bool multiplies = instruction.opcode == Opcode::Mul || instruction.opcode == Opcode::Mad;
    draft.slots = multiplies ? wide_multiply_slots : 2;
}

void expand(OperationDraft& draft, const Instruction& instruction, const RegisterUses& uses) {
    constexpr double double_root_length = 1.15;
    switch (instruction.opcode) {
        case Opcode::Div:
        case Opcode::Rem: expand_division(draft, instruction, uses); break;
        case Opcode::Rcp: make_float_sequence(draft, instruction, 1); break;
        case Opcode::Sqrt:
        case Opcode::Rsqrt:
            make_float_sequence(draft, instruction, instruction.type == Type::F64 ? double_root_length : 1);
            break;
        case Opcode::Math:
            make_float_sequence(draft, instruction,
                                length_of(static_cast<ptx::MathFunction>(instruction.variant), instruction.type));
            break;
        case Opcode::Cvt: expand_conversion(draft, instruction); break;
        case Opcode::Popc:
        case Opcode::Clz:
        case Opcode::Bfind:
        case Opcode::Brev: draft.cost = Cost::Special; break;
        case Opcode::Setp:
            if (instruction.type == Type::F64) draft.cost = Cost::Double;
            if (!draft.writes.empty() && uses.is_guard(draft.writes.front())) draft.extra_latency = guard_latency;
            expand_wide_integer(draft, instruction, uses);
            break;
        case Opcode::Load:
            if (instruction.space == ptx::Space::Const && draft.address.base >= 0) {
                draft.cost = Cost::Constant;
                draft.access.kind = AccessKind::Constant;
            }
            break;
        default: expand_wide_integer(draft, instruction, uses);
    }
}

}  // namespace

void expand_long_operations(Drafts& drafts, const ptx::Kernel& kernel, const RegisterUses& uses) {
    for (OperationDraft& draft : drafts) expand(draft, kernel.code[draft.pc], uses);
}

}  // namespace warpglass
