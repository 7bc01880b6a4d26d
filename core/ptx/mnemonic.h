#pragma once

#include <optional>
#include <string_view>

#include "core/ptx/instruction.h"

namespace warpglass::ptx {

/// An opcode with its modifiers, understood.
struct Mnemonic {
    Instruction instruction;  ///< Without operands.
    /// One letter per operand, in lower case where it may be left out:
    /// T the instruction's type, S its source type, W twice T under `.wide`, P a predicate, U 32 bits,
    /// L 64 bits, V a vector of 32-bit words, A an address, H a cache policy, which is ignored.
    std::string_view destinations;
    std::string_view sources;
};

/// Unset for an instruction, type or modifier that can't be run.
std::optional<Mnemonic> parse_mnemonic(std::string_view text);

Cost cost_of(const Instruction& instruction);

}  // namespace warpglass::ptx
