#pragma once

#include <cstdint>
#include <vector>

#include "core/execution/footprint.h"
#include "core/gpu/timing.h"
#include "core/support/processor.h"

namespace warpglass {

/// Slices and channels interleave every 256 bytes.
inline constexpr std::uint64_t lines_per_chunk = 2;

/// The tags of the L2: sliced, sectored, and least recently used first out.
class L2Cache {
public:
    struct Way {
        std::uint64_t tag = 0;  ///< The line plus one; 0 when empty.
        std::uint32_t filled_at = 0;
        std::uint8_t valid = 0;
        std::uint8_t dirty = 0;
    };

    struct Lookup {
        Way& way;  ///< Good until the next look-up.
        int slice = 0;
        /// Each half of a split L2 also keeps copies of what its SMs read from the other. So only the more recently
        /// used half of a set is found nearby.
        bool is_far = false;
        LineUse evicted;  ///< The dirty sectors that had to make room.
    };

    struct Set {
        int slice = 0;
        std::uint32_t first_way = 0;
    };

    explicit L2Cache(const Timing& timing);

    Set set_of(std::uint64_t line);
    void prefetch(Set set) const { warpglass::prefetch(&ways_[set.first_way], timing_.l2_ways * sizeof(Way)); }
    /// Finds the line's way in its set, or gives it one with no valid sector.
    Lookup look_up(std::uint64_t line, Set place);
    Lookup look_up(std::uint64_t line) { return look_up(line, set_of(line)); }

private:
    const Timing& timing_;
    std::uint64_t slices_;
    std::uint64_t sets_per_slice_;
    std::vector<std::uint32_t> set_start_;  ///< Into `ways_`, plus one. Sets are made when first used, as few are.
    std::vector<Way> ways_;                 ///< Within a set, the most recently used first.
};

}  // namespace warpglass
