#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "core/ptx/types.h"

namespace warpglass::ptx {

/// A number as written: S64, F32 or F64, until an instruction gives it a type.
struct Literal {
    Type type = Type::S64;
    std::uint64_t bits = 0;

    Literal negated() const;
    std::uint64_t as(Type wanted) const;
};

std::optional<Literal> parse_literal(std::string_view text);

}  // namespace warpglass::ptx
