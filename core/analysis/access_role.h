#pragma once

#include <cstdint>

#include "core/ptx/kernel.h"

namespace warpglass {

/// What an access means to a race.
enum class AccessRole : std::uint8_t {
    Plain,
    Volatile,
    Synchronizing,  ///< An atomic, or a volatile load in a loop that only waits.
};

AccessRole role_of(const ptx::Kernel& kernel, int pc);

}  // namespace warpglass
