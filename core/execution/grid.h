#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "core/execution/global_memory.h"
#include "core/execution/paths.h"
#include "core/ptx/kernel.h"
#include "core/support/dim3.h"

namespace warpglass {

/// One launch: its kernel and shape, and the memory that all its threads share.
struct Grid {
    std::shared_ptr<const ptx::Kernel> kernel;
    Dim3 blocks;
    Dim3 block;
    int dynamic_smem = 0;
    Reconvergence reconvergence = Reconvergence::Stack;
    int sms = 1;
    int warp_slots = 64;

    std::vector<std::uint8_t> parameters;
    std::vector<std::uint8_t> constants;
    GlobalMemory global;
    std::string output;

    /// Grows whenever something happens that another warp could notice.
    std::uint64_t version = 1;
};

}  // namespace warpglass
