#pragma once

#include <cstdint>
#include <string_view>

#include "core/support/enum_array.h"

namespace warpglass::ptx {

/// The table of an enumeration's spellings, from the function that gives each.
template <class Enum>
constexpr EnumArray<Enum, std::string_view> table_of(std::string_view (*spelling)(Enum)) {
    EnumArray<Enum, std::string_view> table;
    for (const Enum key : every<Enum>()) table[key] = spelling(key);
    return table;
}

// clang-format off
enum class Type : std::uint8_t {
    None, Pred,
    B8, B16, B32, B64,
    U8, U16, U32, U64,
    S8, S16, S32, S64,
    F16, F32, F64, BF16, F16x2, BF16x2, TF32,
    Count
};
// clang-format on

enum class TypeKind : std::uint8_t { None, Predicate, Untyped, Unsigned, Signed, Float };

struct TypeFacts {
    std::string_view name;
    TypeKind kind = TypeKind::None;
    int bytes = 0;
};

constexpr TypeFacts facts_of(Type type) {
    switch (type) {
        case Type::Pred: return {"pred", TypeKind::Predicate, 1};
        case Type::B8: return {"b8", TypeKind::Untyped, 1};
        case Type::B16: return {"b16", TypeKind::Untyped, 2};
        case Type::B32: return {"b32", TypeKind::Untyped, 4};
        case Type::B64: return {"b64", TypeKind::Untyped, 8};
        case Type::U8: return {"u8", TypeKind::Unsigned, 1};
        case Type::U16: return {"u16", TypeKind::Unsigned, 2};
        case Type::U32: return {"u32", TypeKind::Unsigned, 4};
        case Type::U64: return {"u64", TypeKind::Unsigned, 8};
        case Type::S8: return {"s8", TypeKind::Signed, 1};
        case Type::S16: return {"s16", TypeKind::Signed, 2};
        case Type::S32: return {"s32", TypeKind::Signed, 4};
        case Type::S64: return {"s64", TypeKind::Signed, 8};
        case Type::F16: return {"f16", TypeKind::Float, 2};
        case Type::F32: return {"f32", TypeKind::Float, 4};
        case Type::F64: return {"f64", TypeKind::Float, 8};
        case Type::BF16: return {"bf16", TypeKind::Float, 2};
        case Type::F16x2: return {"f16x2", TypeKind::Float, 4};
        case Type::BF16x2: return {"bf16x2", TypeKind::Float, 4};
        case Type::TF32: return {"tf32", TypeKind::Float, 4};
        case Type::None:
        case Type::Count: break;
    }
    return {};
}

/// The same facts as a table, since handlers ask for them in every lane.
inline constexpr auto type_facts = [] {
    EnumArray<Type, TypeFacts> table;
    for (const Type type : every<Type>()) table[type] = facts_of(type);
    return table;
}();

constexpr std::string_view name_of(Type type) { return type_facts[type].name; }
inline constexpr auto type_names = table_of<Type>(name_of);

constexpr int size_of(Type type) { return type_facts[type].bytes; }
constexpr int bits_of(Type type) { return size_of(type) * 8; }
constexpr bool is_float(Type type) { return type_facts[type].kind == TypeKind::Float; }
constexpr bool is_signed(Type type) { return type_facts[type].kind == TypeKind::Signed; }
constexpr bool is_unsigned(Type type) { return type_facts[type].kind == TypeKind::Unsigned; }
/// Just bits, which may stand for an integer or a float.
constexpr bool is_untyped(Type type) { return type_facts[type].kind == TypeKind::Untyped; }
constexpr bool is_integer(Type type) { return is_signed(type) || is_unsigned(type) || is_untyped(type); }
/// Two 16-bit floats in one register.
constexpr bool is_pair(Type type) { return type == Type::F16x2 || type == Type::BF16x2; }
/// A 16-bit float of either format, or a pair of them.
constexpr bool is_half(Type type) { return type == Type::F16 || type == Type::BF16 || is_pair(type); }

/// The type of this kind and size; None if there is none. Floats are IEEE's.
constexpr Type type_with(TypeKind kind, int bytes) {
    if (kind == TypeKind::Float && bytes == 2) return Type::F16;
    if (kind == TypeKind::Float && bytes == 4) return Type::F32;
    for (const Type type : every<Type>()) {
        if (type_facts[type].kind == kind && size_of(type) == bytes) return type;
    }
    return Type::None;
}

/// The integer type of twice the width, for `.wide`.
constexpr Type doubled(Type type) {
    if (!is_integer(type) || size_of(type) == 8) return type;
    return type_with(type_facts[type].kind, 2 * size_of(type));
}

/// The low bits of `raw` that a value of `type` occupies, sign-extended if it is signed.
constexpr std::uint64_t extended(std::uint64_t raw, Type type) {
    const int spare = 64 - bits_of(type);
    if (spare == 64) return raw;
    if (is_signed(type)) return static_cast<std::uint64_t>(static_cast<std::int64_t>(raw << spare) >> spare);
    return raw << spare >> spare;
}

enum class Space : std::uint8_t { Generic, Register, Global, Shared, Local, Const, Param, Count };

constexpr std::string_view name_of(Space space) {
    switch (space) {
        case Space::Generic: return "generic";
        case Space::Register: return "reg";
        case Space::Global: return "global";
        case Space::Shared: return "shared";
        case Space::Local: return "local";
        case Space::Const: return "const";
        case Space::Param: return "param";
        case Space::Count: break;
    }
    return {};
}

inline constexpr auto space_names = table_of<Space>(name_of);

/// Every space but global appears in generic addresses through a window of its own.
inline constexpr int window_shift = 40;
inline constexpr std::uint64_t shared_window = 3ULL << window_shift;
inline constexpr std::uint64_t local_window = 4ULL << window_shift;
inline constexpr std::uint64_t const_window = 5ULL << window_shift;
inline constexpr std::uint64_t param_window = 6ULL << window_shift;

constexpr std::uint64_t window_of(Space space) {
    switch (space) {
        case Space::Shared: return shared_window;
        case Space::Local: return local_window;
        case Space::Const: return const_window;
        case Space::Param: return param_window;
        default: return 0;
    }
}

constexpr Space space_at(std::uint64_t generic_address) {
    switch (generic_address >> window_shift << window_shift) {
        case shared_window: return Space::Shared;
        case local_window: return Space::Local;
        case const_window: return Space::Const;
        case param_window: return Space::Param;
        default: return Space::Global;
    }
}

}  // namespace warpglass::ptx
