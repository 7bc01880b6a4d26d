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
    Tensor,
    Parameter,
    Constant,  ///< A load from constant memory, by an index.
    Control,
    Memory,  ///< Timed by the load/store unit.
    Count
};

inline constexpr auto cost_names = spellings<Cost>({
    {Cost::Simple, "simple"},
    {Cost::Add, "add"},
    {Cost::Fma, "fma"},
    {Cost::IntegerMultiply, "int_mul"},
    {Cost::MinMax, "min_max"},
    {Cost::IntegerDivide, "int_div"},
    {Cost::Remainder, "int_rem"},
    {Cost::FloatDivide, "f32_div"},
    {Cost::Double, "f64"},
    {Cost::DoubleDivide, "f64_div"},
    {Cost::Special, "special"},
    {Cost::Shuffle, "shuffle"},
    {Cost::Tensor, "tensor"},
    {Cost::Parameter, "param"},
    {Cost::Constant, "constant"},
    {Cost::Control, "control"},
    {Cost::Memory, "memory"},
});

/// Where an instruction goes after issue. Each scheduler has its own ALU; the SM shares the rest.
enum class Unit : std::uint8_t { Alu, Special, Double, LoadStore, Count };

}  // namespace warpglass
