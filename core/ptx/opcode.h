#pragma once

#include <cstdint>

namespace warpglass::ptx {

// clang-format off
enum class Opcode : std::uint8_t {
    // One lane at a time
    Add, Sub, Mul, Mad, Mul24, Mad24, Sad, Div, Rem, Abs, Neg, Min, Max, Dp4a, Dp2a,
    Copysign, Rcp, Sqrt, Rsqrt, Sin, Cos, Lg2, Ex2, Tanh, Testp,
    And, Or, Xor, Not, Cnot, Lop3, Shl, Shr, Shf, Popc, Clz, Bfind, Brev, Bfe, Bfi, Bmsk, Szext, Prmt, Fns,
    Setp, Set, Selp, Slct, Mov, Pack, Unpack, ReadSpecial, Cvt, Cvta, Isspacep, Math,
    TexelAddress, TexelValue,  // before and after the load that a texture fetch becomes
    // Memory
    Load, Store, Atom,
    // The runtime library
    Printf, Malloc, Free, AssertFail,
    // Across a warp
    Shfl, Vote, Match, Redux, Activemask,
    Mma,  // one step of a tensor core: a 16x8 tile of sums, 8 or 16 terms each
    // Control
    WarpBarrier, Branch, BranchTable, Call, Exit, Barrier, Trap, TooDeep, Fence, Nop,
};

/// The part of the executor that runs an opcode.
enum class Family : std::uint8_t { LaneArithmetic, Memory, Runtime, AcrossLanes, Control };

constexpr Family family_of(Opcode opcode) {
    using enum Opcode;
    switch (opcode) {
        case Add: case Sub: case Mul: case Mad: case Mul24: case Mad24: case Sad: case Div: case Rem: case Abs:
        case Neg: case Min: case Max: case Dp4a: case Dp2a: case Copysign: case Rcp: case Sqrt: case Rsqrt: case Sin:
        case Cos: case Lg2: case Ex2: case Tanh: case Testp: case And: case Or: case Xor: case Not: case Cnot:
        case Lop3: case Shl: case Shr: case Shf: case Popc: case Clz: case Bfind: case Brev: case Bfe: case Bfi:
        case Bmsk: case Szext: case Prmt: case Fns: case Setp: case Set: case Selp: case Slct: case Mov: case Pack:
        case Unpack: case ReadSpecial: case Cvt: case Cvta: case Isspacep: case Math: case TexelAddress:
        case TexelValue:
            return Family::LaneArithmetic;
        case Load: case Store: case Atom:
            return Family::Memory;
        case Printf: case Malloc: case Free: case AssertFail:
            return Family::Runtime;
        case Shfl: case Vote: case Match: case Redux: case Activemask: case Mma:
            return Family::AcrossLanes;
        case WarpBarrier: case Branch: case BranchTable: case Call: case Exit: case Barrier: case Trap: case TooDeep:
        case Fence: case Nop:
            break;
    }
    return Family::Control;
}
// clang-format on

/// It reads and writes only the lane's own registers, or reads a special register.
constexpr bool is_lane_arithmetic(Opcode opcode) { return family_of(opcode) == Family::LaneArithmetic; }
constexpr bool accesses_memory(Opcode opcode) { return family_of(opcode) == Family::Memory; }
constexpr bool writes_memory(Opcode opcode) { return opcode == Opcode::Store || opcode == Opcode::Atom; }
constexpr bool calls_runtime(Opcode opcode) { return family_of(opcode) == Family::Runtime; }
/// Its result depends on other lanes. A warp barrier has no result, and counts as control.
constexpr bool works_across_lanes(Opcode opcode) { return family_of(opcode) == Family::AcrossLanes; }
/// It computes nothing: branches, barriers, fences and the like.
constexpr bool is_control(Opcode opcode) { return family_of(opcode) == Family::Control; }

}  // namespace warpglass::ptx
