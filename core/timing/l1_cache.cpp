#include "core/timing/l1_cache.h"

#include <algorithm>

#include "core/gpu/timing.h"

namespace warpglass {

L1Cache::L1Cache(int bytes, int ways)
    : ways_per_set_(ways), sets_(std::max(1, bytes / line_bytes / ways)), ways_(sets_ * ways_per_set_) {}

std::span<L1Cache::Way> L1Cache::set_of(std::uint64_t line) {
    // Fermi's hash, used for every GPU: address bits 13, 14, 15, 17 and 19 flip bits 7 to 11.
    const std::uint64_t flips = (line >> 6 & 7) | (line >> 7 & 8) | (line >> 8 & 16);
    return {&ways_[static_cast<std::uint32_t>(line ^ flips) % sets_ * ways_per_set_], ways_per_set_};
}

L1Cache::Way* L1Cache::find(std::uint64_t line) {
    for (Way& way : set_of(line)) {
        if (way.tag == line + 1) return &way;
    }
    return nullptr;
}

L1Cache::Way* L1Cache::victim_for(std::uint64_t line) {
    // Each way's age and place as one number, whose least is found with no branch.
    const std::span<Way> set = set_of(line);
    std::uint64_t least = ~std::uint64_t{0};
    for (std::size_t i = 0; i < set.size(); ++i)
        least = std::min(least, std::uint64_t{set[i].mshr >= 0} << 63 | std::uint64_t{set[i].used} << 24 | i);
    return least >> 63 == 0 ? &set[least & 0xFFFFFF] : nullptr;
}

}  // namespace warpglass
