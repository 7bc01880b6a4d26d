#pragma once

#include "core/ptx/lexer.h"
#include "core/ptx/module.h"

namespace warpglass::ptx {

Term parse_term(Lexer& lexer, int depth = 0);
/// A call's arguments or results, in parentheses.
Term parse_list(Lexer& lexer);

/// Reads from a state space directive to the end of the last name, as in `.reg .b32 a, b`.
/// A parameter declares one name only, since its comma starts another declaration.
std::vector<Variable> parse_declaration(Lexer& lexer, bool is_parameter);

bool at_state_space(const Lexer& lexer);

}  // namespace warpglass::ptx
