#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "core/gpu/cost.h"
#include "core/ptx/types.h"

namespace warpglass::ptx {

// clang-format off
enum class Opcode : std::uint8_t {
    // One lane at a time
    Add, Sub, Mul, Mad, Mul24, Mad24, Sad, Div, Rem, Abs, Neg, Min, Max, Dp4a, Dp2a,
    Copysign, Rcp, Sqrt, Rsqrt, Sin, Cos, Lg2, Ex2, Tanh, Testp,
    And, Or, Xor, Not, Cnot, Lop3, Shl, Shr, Shf, Popc, Clz, Bfind, Brev, Bfe, Bfi, Bmsk, Szext, Prmt, Fns,
    Setp, Set, Selp, Slct, Mov, Pack, Unpack, ReadSpecial, Cvt, Cvta, Isspacep, Math,
    // Memory
    Load, Store, Atom,
    // The runtime library
    Printf, Malloc, Free, AssertFail,
    // Across a warp
    Shfl, Vote, Match, Redux, Activemask, WarpBarrier,
    // Control
    Branch, BranchTable, Call, Exit, Barrier, Trap, TooDeep, Nop,
};

/// The modifier that picks among an opcode's variants.
enum class Mode : std::uint8_t {
    None, Lo, Hi, Wide, And, Or, Xor, Add, Min, Max, Inc, Dec, Exch, Cas, Up, Down, Bfly, Idx, All, Any, Uni, Ballot,
    Popc, Arrive, Left, Right, ShiftAmount, To, Finite, Infinite, Number, NotANumber, Normal, Subnormal,
    Count
};

enum class Compare : std::uint8_t {
    None, Eq, Ne, Lt, Le, Gt, Ge, Lo, Ls, Hi, Hs, Equ, Neu, Ltu, Leu, Gtu, Geu, Num, Nan, Count
};

enum class Special : std::uint8_t {
    TidX, TidY, TidZ, NtidX, NtidY, NtidZ, CtaidX, CtaidY, CtaidZ, NctaidX, NctaidY, NctaidZ,
    LaneId, WarpId, NwarpId, SmId, NsmId, GridId, Clock, ClockHi, Clock64, GlobalTimer, GlobalTimerLo, GlobalTimerHi,
    LaneMaskEq, LaneMaskLe, LaneMaskLt, LaneMaskGe, LaneMaskGt, DynamicSmemSize, TotalSmemSize,
    Count
};
// clang-format on

enum class Rounding : std::uint8_t { Nearest, Zero, Down, Up };

/// Where an operand's 32 values lie. Predicates and values of up to 32 bits are narrow.
enum class Bank : std::uint8_t { None, Narrow, Wide, Constant };

struct Operand {
    Bank bank = Bank::None;
    bool negated = false;
    int reg = -1;  ///< The PTX register, which the scoreboard tracks.
    int row = 0;   ///< In the bank. Registers that are never live together share a row.

    bool exists() const { return bank != Bank::None; }
    bool is_register() const { return reg >= 0; }
};

struct Instruction {
    Opcode opcode = Opcode::Nop;
    Type type = Type::None;
    Type source_type = Type::None;
    Space space = Space::Generic;
    Mode mode = Mode::None;
    Compare compare = Compare::None;
    Rounding rounding = Rounding::Nearest;
    Cost cost = Cost::Simple;
    bool to_integral = false;  ///< .rni and its kin
    bool flush = false;        ///< .ftz
    bool saturate = false;
    bool clamp = false;
    bool keeps_nan = false;
    bool carry_in = false;   ///< The last source is the carry flag.
    bool carry_out = false;  ///< The second destination is.
    bool is_volatile = false;
    bool skips_l1 = false;
    bool is_sync = false;      ///< The last source names the lanes that take part.
    std::uint8_t width = 1;    ///< Elements of a vector access.
    std::uint8_t variant = 0;  ///< A Special or a MathFunction.

    Operand guard;
    std::uint8_t destination_count = 0;
    std::uint8_t source_count = 0;
    std::array<Operand, 4> destinations;
    std::array<Operand, 5> sources;  ///< An address comes first.
    std::int64_t offset = 0;

    int target = -1;  ///< Of a branch; for a table, its index in the kernel's `branch_tables`.
    int rejoin = -1;  ///< The branch's immediate post-dominator; the kernel's length for "at exit".
    int line = -1;    ///< In the kernel's `lines`; -1 for code that belongs to no line.
    int ptx_line = 0;

    std::span<const Operand> written() const { return {destinations.data(), destination_count}; }
    std::span<const Operand> read() const { return {sources.data(), source_count}; }
    bool is_branch() const { return opcode == Opcode::Branch || opcode == Opcode::BranchTable; }
    int access_bytes() const { return size_of(type) * width; }
};

}  // namespace warpglass::ptx
