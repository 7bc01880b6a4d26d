#pragma once

#include <cstdint>

#include "core/support/enum_array.h"

namespace warpglass {

/// Instructions that take the same time. The decoder gives each instruction one.
enum class Cost : std::uint8_t {
    Simple,  ///< Logic, moves, compares and conversions.
    Add,
    Fma,
    IntegerMultiply,
    MinMax,
    IntegerDivide,
    Remainder,
    FloatDivide,
    Double,
    DoubleDivide,
    Special,
    Shuffle,
    Parameter,
    Control,
    Memory,  ///< Timed by the load/store unit.
    Count
};

inline constexpr Spellings<Cost> cost_names{{"simple", "add", "fma", "int_mul", "min_max", "int_div", "int_rem",
                                             "f32_div", "f64", "f64_div", "special", "shuffle", "param", "control",
                                             "memory"}};

/// Where an instruction goes after issue. Each scheduler has its own ALU; the SM shares the rest.
enum class Unit : std::uint8_t { Alu, Special, Double, LoadStore, Count };

}  // namespace warpglass
