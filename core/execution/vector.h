#pragma once

#include <array>
#include <cstring>

#include "core/execution/context.h"
#include "core/support/processor.h"

/// Helpers for handlers whose loop over the lanes the compiler turns into vector instructions.
namespace warpglass {

template <class W>
using Row = std::array<W, warp_size>;

inline constexpr Row<LaneMask> lane_bits = [] {
    Row<LaneMask> bits{};
    for (int lane = 0; lane < warp_size; ++lane) bits[lane] = lane_bit(lane);
    return bits;
}();

template <class W>
void write_lanes(W* to, const Row<W>& from, LaneMask lanes) {
    if (lanes == all_lanes) {
        std::memcpy(to, from.data(), sizeof from);
        return;
    }
    for (int lane = 0; lane < warp_size; ++lane) {
        const W keep = (lanes & lane_bits[lane]) != 0 ? W{0} : ~W{0};
        to[lane] = (to[lane] & keep) | (from[lane] & ~keep);
    }
}

template <Handler Portable>
WARPGLASS_AVX2 void with_avx2(const ptx::Instruction& instruction, Context& context) {
    Portable(instruction, context);
}

/// The same handler, compiled for AVX2 where the processor has it.
template <Handler Portable>
Handler vectorized() {
    return has_avx2() ? with_avx2<Portable> : Portable;
}

/// The lanes in which a predicate holds.
inline LaneMask truth(const Context& context, const ptx::Operand& predicate) {
    const auto* values = context.row<std::uint32_t>(predicate);
    LaneMask holds = 0;
    for (int lane = 0; lane < warp_size; ++lane) holds |= lane_bits[lane] & -LaneMask{values[lane] != 0};
    return predicate.negated ? ~holds : holds;
}

}  // namespace warpglass
