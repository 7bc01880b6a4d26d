#pragma once

#include <array>
#include <cstring>

#include "core/execution/context.h"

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

#if defined(__GNUC__) && defined(__x86_64__)

template <Handler Portable>
[[gnu::target("avx2,fma,bmi,bmi2,popcnt"), gnu::flatten]] void with_avx2(const ptx::Instruction& instruction,
                                                                         Context& context) {
    Portable(instruction, context);
}

/// The same handler, compiled for AVX2 where the processor has it. The results are the same bits.
template <Handler Portable>
Handler vectorized() {
    const bool has_avx2 =
        __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma") && __builtin_cpu_supports("bmi2");
    return has_avx2 ? with_avx2<Portable> : Portable;
}

#else

template <Handler Portable>
Handler vectorized() {
    return Portable;
}

#endif

}  // namespace warpglass
