#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "core/ptx/types.h"
#include "core/support/bits.h"

namespace warpglass {

/// Where one load, store or atomic went. Generic addresses are already resolved.
struct Access {
    ptx::Space space = ptx::Space::Global;
    LaneMask lanes = 0;
    int bytes = 0;  ///< Per lane.
    /// When all lanes are known to lie on one 128 B line, the sectors of it that they touch; else 0.
    std::uint8_t sole_line_sectors = 0;
    /// Unless it is 0, an earlier access of the instruction with this number had its lanes lying just as these do.
    std::uint64_t pattern = 0;
    /// In global memory these are dense addresses, as caches see them.
    alignas(64) std::array<std::uint64_t, warp_size> addresses{};

    std::uint64_t first_address() const { return addresses[std::countr_zero(lanes)]; }
};

}  // namespace warpglass
