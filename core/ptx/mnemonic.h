#pragma once

#include <optional>
#include <string_view>

#include "core/ptx/instruction.h"

namespace warpglass::ptx {

/// An opcode with its modifiers, understood.
struct Mnemonic {
    Instruction instruction;  ///< Without operands.
    /// One letter per operand, in lower case where it may be left out:
    /// T the instruction's type, S its source type, W twice T under `.wide`, P a predicate, U 32 bits, A an address.
    std::string_view destinations;
    std::string_view sources;
};

/// Unset for an instruction, type or modifier that can't be run.
std::optional<Mnemonic> parse_mnemonic(std::string_view text);

Cost cost_of(const Instruction& instruction);

}  // namespace warpglass::ptx
