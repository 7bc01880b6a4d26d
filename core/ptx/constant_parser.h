#pragma once

#include "core/ptx/lexer.h"
#include "core/ptx/literal.h"

namespace warpglass::ptx {

/// Reads a number, or works out an expression of whole numbers with `~ * / + - << >> & ^ |` and parentheses.
Literal parse_constant(Lexer& lexer);

}  // namespace warpglass::ptx
