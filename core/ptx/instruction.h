#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "core/gpu/cost.h"
#include "core/ptx/opcode.h"
#include "core/ptx/special.h"
#include "core/ptx/types.h"

namespace warpglass::ptx {

// clang-format off
/// The modifier that picks among an opcode's variants.
enum class Mode : std::uint8_t {
    None, Lo, Hi, Wide, And, Or, Xor, Add, Min, Max, Inc, Dec, Exch, Cas, Up, Down, Bfly, Idx, All, Any, Uni, Ballot,
    Popc, Arrive, Left, Right, ShiftAmount, To, Finite, Infinite, Number, NotANumber, Normal, Subnormal,
    // Of `prmt`
    Forward4, Backward4, Replicate8, ClampLeft, ClampRight, Replicate16,
    Count
};

enum class Compare : std::uint8_t {
    None, Eq, Ne, Lt, Le, Gt, Ge, Lo, Ls, Hi, Hs, Equ, Neu, Ltu, Leu, Gtu, Geu, Num, Nan, Count
};
// clang-format on

enum class Rounding : std::uint8_t { Nearest, Zero, Down, Up, NearestAway };

/// What an access or a fence promises about the accesses around it. An atomic is at least relaxed, and a fence
/// is AcquireRelease unless it says less. A `volatile` access counts as weak.
enum class Ordering : std::uint8_t { Weak, Relaxed, Acquire, Release, AcquireRelease };

constexpr bool acquires(Ordering ordering) {
    return ordering == Ordering::Acquire || ordering == Ordering::AcquireRelease;
}
constexpr bool releases(Ordering ordering) {
    return ordering == Ordering::Release || ordering == Ordering::AcquireRelease;
}

/// The threads to which that promise is made. Device stands for everything wider than a block.
enum class MemoryScope : std::uint8_t { Block, Device };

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
    Ordering ordering = Ordering::Weak;
    MemoryScope scope = MemoryScope::Device;
    bool to_integral = false;  ///< .rni and its kin
    bool flush = false;        ///< .ftz
    bool saturate = false;
    bool clamp = false;
    bool keeps_nan = false;
    bool stays_finite = false;    ///< .satfinite
    bool relu = false;            ///< A negative result becomes 0.
    bool xor_sign = false;        ///< .xorsign.abs
    bool is_approximate = false;  ///< .approx or .full: hardware takes its short way.
    bool may_fuse = false;        ///< A float `mul`, `add` or `sub` with no rounding named.
    bool carry_in = false;        ///< The last source is the carry flag.
    bool carry_out = false;       ///< The second destination is.
    bool is_volatile = false;     ///< It sees other threads' writes: volatile, .cv, or not weak.
    bool skips_l1 = false;
    bool is_read_only = false;       ///< .nc
    bool is_async = false;           ///< The load or the store that a `cp.async` became. Hardware waits for neither.
    bool is_sync = false;            ///< The last source names the lanes that take part.
    bool keeps_loop_rolled = false;  ///< It starts a loop that the assembler must not unroll.
    std::uint8_t width = 1;          ///< Elements of a vector access.
    std::uint8_t variant = 0;        ///< A Special or a MathFunction.

    Operand guard;
    std::uint8_t destination_count = 0;
    std::uint8_t source_count = 0;
    std::array<Operand, 4> destinations;
    std::array<Operand, 10> sources;  ///< An address comes first. Only Mma has more than five.
    std::int64_t offset = 0;

    int target = -1;  ///< Of a branch; for a table, its index in the kernel's `branch_tables`.
    int rejoin = -1;  ///< The branch's immediate post-dominator; the kernel's length for "at exit".
    int line = -1;    ///< In the kernel's `lines`; -1 for code that belongs to no line.
    int ptx_line = 0;

    std::span<const Operand> written() const { return {destinations.data(), destination_count}; }
    std::span<const Operand> read() const { return {sources.data(), source_count}; }
    Special special() const { return static_cast<Special>(variant); }
    bool is_branch() const { return opcode == Opcode::Branch || opcode == Opcode::BranchTable; }
    int access_bytes() const { return size_of(type) * width; }
};

inline bool converts_integers(const Instruction& instruction) {
    return instruction.opcode == Opcode::Cvt && is_integer(instruction.type) && is_integer(instruction.source_type);
}

}  // namespace warpglass::ptx
