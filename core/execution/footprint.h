#pragma once

#include <array>
#include <cstdint>

#include "core/execution/access.h"

/// What an access costs by its shape alone: the cache lines or the banks that its lanes fall on.
namespace warpglass {

/// The set bits of a mask of four sectors.
constexpr int sector_count(unsigned sectors) { return static_cast<int>(0x4332322132212110ULL >> (4 * sectors) & 15); }

struct LineUse {
    std::uint64_t line = 0;    ///< The address over 128.
    std::uint8_t sectors = 0;  ///< Bit i is bytes 32i to 32i + 31.
};

struct Lines {
    int count = 0;
    std::array<LineUse, warp_size> uses;

    int sectors() const;
};

/// The distinct lines of an access, in the order of the lanes that first touch them.
void coalesce(const Access& access, Lines& lines);

/// The passes that shared memory needs: the most distinct words on one bank. Lanes on one word share a pass,
/// unless each needs its own turn, as atomics do. Wide accesses are served by half-warp or quarter-warp.
int bank_passes(const Access& access, bool broadcasts = true);

int distinct_addresses(const Access& access);

/// The most lanes on one address.
int worst_collision(const Access& access);

}  // namespace warpglass
