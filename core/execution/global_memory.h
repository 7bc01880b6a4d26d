#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/support/storage.h"

namespace warpglass {

/// One allocation. A kernel can touch nothing outside its allocations.
struct Region {
    std::uint64_t address = 0;
    Bytes bytes;
    int parameter = -1;  ///< The kernel parameter that points here, if any.
    std::string name;    ///< Of a `__device__` variable.

    bool holds(std::uint64_t first, std::uint64_t size) const {
        return first >= address && first - address <= bytes.size() && size <= bytes.size() - (first - address);
    }
};

class GlobalMemory {
public:
    void add(Region region);
    /// The last region that starts at or below `address`, else the first; null when there are none.
    Region* at_or_below(std::uint64_t address);
    /// The region whose edge is closest, to name in a fault.
    const Region* nearest(std::uint64_t address) const;

    /// Device `malloc`: 0 when the heap is full.
    std::uint64_t allocate(std::uint64_t bytes);
    /// False when `address` did not come from `allocate`.
    bool release(std::uint64_t address);

private:
    static constexpr std::uint64_t heap_start = 0x10'0000'0000;

    std::vector<Region> regions_;  ///< By address.
    std::uint64_t heap_next_ = heap_start;
    std::uint64_t heap_used_ = 0;
};

}  // namespace warpglass
