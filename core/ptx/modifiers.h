#pragma once

#include <string_view>

#include "core/ptx/instruction.h"

namespace warpglass::ptx {

/// Notes one of an opcode's dotted words, given without its dot. False for a word that can't be honoured.
bool apply_modifier(Instruction& instruction, std::string_view word);

}  // namespace warpglass::ptx
