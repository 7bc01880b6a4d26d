#pragma once

#include <array>
#include <cstdint>

#include "core/execution/context.h"

/// What arithmetic does to one lane: the definition of every such instruction. fast_paths.h repeats the
/// common ones for a whole row, and a test holds the two together.
namespace warpglass {

using Inputs = std::array<std::uint64_t, 5>;
using Outputs = std::array<std::uint64_t, 4>;

Outputs integer_result(const ptx::Instruction& instruction, const Inputs& in);
std::uint64_t bit_result(const ptx::Instruction& instruction, const Inputs& in);
std::uint64_t float_result(const ptx::Instruction& instruction, const Inputs& in);
std::uint64_t converted(const ptx::Instruction& instruction, std::uint64_t value);
Outputs comparison_result(const ptx::Instruction& instruction, const Inputs& in);
/// From a texture's descriptor and two packed coordinates: where the texel lies, and its size, or 0 if there is none.
Outputs texel_address(const ptx::Instruction& instruction, const Inputs& in);
/// From the descriptor's third word and the texel's bytes: its four channels.
Outputs texel_value(const Inputs& in);
Outputs scalar_result(const ptx::Instruction& instruction, const Inputs& in);

/// The handler that applies `scalar_result` lane by lane.
void run_scalar(const ptx::Instruction& instruction, Context& context);

}  // namespace warpglass
