#pragma once

#include <vector>

#include "core/ptx/live_ranges.h"

/// What the instructions around a PTX register tell about its value.
namespace warpglass::registers {

bool reads_constant_bank(const ptx::Instruction& instruction);

/// By register, whether it has an upper half that matters. That of an address outside global memory does not.
std::vector<bool> find_double_words(const ptx::Kernel& kernel, const ptx::LiveRanges& ranges);

/// By register, whether one copy could serve the whole warp: it is the same in every lane, and made from constants and
/// block indices by integer arithmetic alone.
std::vector<bool> find_uniform_registers(const ptx::Kernel& kernel, const ptx::LiveRanges& ranges);

/// By instruction, whether a warp may run it while some of its lanes wait elsewhere.
std::vector<bool> find_divergent_code(const ptx::Kernel& kernel, const ptx::ControlFlow& flow,
                                      const ptx::LiveRanges& ranges);

}  // namespace warpglass::registers
