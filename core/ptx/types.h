#pragma once

#include <cstdint>

#include "core/support/enum_array.h"

namespace warpglass::ptx {

enum class Type : std::uint8_t {
    None,
    Pred,
    B8,
    B16,
    B32,
    B64,
    U8,
    U16,
    U32,
    U64,
    S8,
    S16,
    S32,
    S64,
    F16,
    F32,
    F64,
    Count
};

inline constexpr Spellings<Type> type_names{
    {"", "pred", "b8", "b16", "b32", "b64", "u8", "u16", "u32", "u64", "s8", "s16", "s32", "s64", "f16", "f32", "f64"}};

constexpr int size_of(Type type) {
    constexpr EnumArray<Type, int> sizes{{0, 1, 1, 2, 4, 8, 1, 2, 4, 8, 1, 2, 4, 8, 2, 4, 8}};
    return sizes[type];
}

constexpr int bits_of(Type type) { return size_of(type) * 8; }
constexpr bool is_float(Type type) { return type >= Type::F16; }
constexpr bool is_signed(Type type) { return type >= Type::S8 && type <= Type::S64; }
constexpr bool is_integer(Type type) { return type >= Type::B8 && type <= Type::S64; }

/// The integer type of twice the width, for `.wide`.
constexpr Type doubled(Type type) {
    return is_integer(type) && size_of(type) < 8 ? static_cast<Type>(static_cast<int>(type) + 1) : type;
}

/// The low bits of `raw` that a value of `type` occupies, sign-extended if it is signed.
constexpr std::uint64_t extended(std::uint64_t raw, Type type) {
    const int spare = 64 - bits_of(type);
    if (spare == 64) return raw;
    if (is_signed(type)) return static_cast<std::uint64_t>(static_cast<std::int64_t>(raw << spare) >> spare);
    return raw << spare >> spare;
}

enum class Space : std::uint8_t { Generic, Register, Global, Shared, Local, Const, Param, Count };

inline constexpr Spellings<Space> space_names{{"generic", "reg", "global", "shared", "local", "const", "param"}};

/// Every space but global appears in generic addresses through a window of its own.
inline constexpr int window_shift = 40;

constexpr std::uint64_t window_of(Space space) {
    return space <= Space::Global ? 0 : std::uint64_t{static_cast<std::uint8_t>(space)} << window_shift;
}

constexpr Space space_at(std::uint64_t generic_address) {
    const std::uint64_t window = generic_address >> window_shift;
    const bool is_window = window > static_cast<int>(Space::Global) && window < enum_count<Space>;
    return is_window ? static_cast<Space>(window) : Space::Global;
}

}  // namespace warpglass::ptx
