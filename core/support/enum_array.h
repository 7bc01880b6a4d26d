#pragma once

#include <array>
#include <cstddef>
#include <initializer_list>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>

namespace warpglass {

/// Enumerations that index an EnumArray end with `Count`.
template <class Enum>
inline constexpr std::size_t enum_count = static_cast<std::size_t>(Enum::Count);

template <class Enum, class Value>
struct EnumArray {
    std::array<Value, enum_count<Enum>> values{};

    constexpr Value& operator[](Enum key) { return values[static_cast<std::size_t>(key)]; }
    constexpr const Value& operator[](Enum key) const { return values[static_cast<std::size_t>(key)]; }
    bool operator==(const EnumArray&) const = default;
};

template <class Enum>
constexpr std::array<Enum, enum_count<Enum>> every() {
    std::array<Enum, enum_count<Enum>> keys{};
    for (std::size_t i = 0; i < keys.size(); ++i) keys[i] = static_cast<Enum>(i);
    return keys;
}

/// How an enumeration is spelled in flags and files.
template <class Enum>
using Spellings = EnumArray<Enum, std::string_view>;

/// Pairs each value with its spelling, in any order. A value that is left out or given twice fails the build.
template <class Enum>
consteval Spellings<Enum> spellings(std::initializer_list<std::pair<Enum, std::string_view>> pairs) {
    if (pairs.size() != enum_count<Enum>) throw std::logic_error("every value needs one spelling");
    Spellings<Enum> table;
    EnumArray<Enum, bool> is_spelled;
    for (const auto& [key, spelling] : pairs) {
        if (is_spelled[key]) throw std::logic_error("a value is spelled twice");
        is_spelled[key] = true;
        table[key] = spelling;
    }
    return table;
}

template <class Enum>
constexpr std::optional<Enum> spelled(const Spellings<Enum>& spellings, std::string_view text) {
    for (const Enum key : every<Enum>()) {
        if (spellings[key] == text) return key;
    }
    return std::nullopt;
}

}  // namespace warpglass
