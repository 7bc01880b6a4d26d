#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/ptx/types.h"
#include "core/support/storage.h"

/// The small language of arguments: `0.5`, `n*stride`, `f32[n+1]:random(-1,1)`, `i32[8]:3,1,2`.
namespace warpglass {

/// What expressions may name: the problem size and the knobs.
using Names = std::map<std::string, std::int64_t, std::less<>>;

/// Sums and differences of products and quotients of whole numbers and names.
std::optional<std::int64_t> evaluate(std::string_view expression, const Names& names);

/// `i8` to `u64`, `f32` or `f64`.
std::optional<ptx::Type> element_type_named(std::string_view name);
std::string element_type_name(ptx::Type type);

/// The bits of a number, or of an expression's value, as `type`. Unset when it isn't one or doesn't fit.
std::optional<std::uint64_t> scalar_bits(std::string_view text, ptx::Type type, const Names& names);

struct BufferSpec {
    enum class Fill : std::uint8_t { Repeat, Iota, Random };

    ptx::Type type = ptx::Type::F32;
    std::int64_t count = 0;
    std::int64_t start = 0;  ///< The element that the pointer points at: 3 in `f32[n]+3`.
    Fill fill = Fill::Repeat;
    std::vector<std::uint64_t> pattern;  ///< Empty for zeros.
    double least = 0;
    double most = 0;

    /// `salt` makes each random buffer differ from the others, and from run to run none.
    Bytes bytes(std::uint64_t salt) const;
    /// The elements from `first` on, into zeroed bytes. They are the same as `bytes` gives.
    void fill_part(std::span<std::uint8_t> into, std::int64_t first, std::uint64_t salt) const;
};

std::optional<BufferSpec> parse_buffer(std::string_view text, const Names& names);

}  // namespace warpglass
