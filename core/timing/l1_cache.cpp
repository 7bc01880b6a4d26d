#include "core/timing/l1_cache.h"

#include <algorithm>

#include "core/gpu/timing.h"
#include "core/support/processor.h"

namespace warpglass {

L1Cache::L1Cache(int bytes, int ways) : ways_per_set_(ways), sets_(std::max(1, bytes / line_bytes / ways)) {}

std::size_t L1Cache::first_way_of(std::uint64_t line) {
    if (ways_.empty()) {
        ways_.resize(sets_ * ways_per_set_);
        tags_.resize(ways_.size());
    }
    // Fermi's hash, used for every GPU: address bits 13, 14, 15, 17 and 19 flip bits 7 to 11.
    const std::uint64_t flips = (line >> 6 & 7) | (line >> 7 & 8) | (line >> 8 & 16);
    return static_cast<std::uint32_t>(line ^ flips) % sets_ * ways_per_set_;
}

void L1Cache::prefetch(std::uint64_t line) {
    const std::size_t first = first_way_of(line);
    warpglass::prefetch(&tags_[first], ways_per_set_ * sizeof(std::uint64_t));
    warpglass::prefetch(&ways_[first], ways_per_set_ * sizeof(Way));
}

L1Cache::Way* L1Cache::find(std::uint64_t line) {
    // At most one tag matches, and a sum finds its place with no branch.
    const std::size_t first = first_way_of(line);
    std::size_t place = 0;
    for (std::size_t i = 0; i < ways_per_set_; ++i) place += (i + 1) * std::size_t{tags_[first + i] == line + 1};
    return place == 0 ? nullptr : &ways_[first + place - 1];
}

L1Cache::Way* L1Cache::victim_for(std::uint64_t line) {
    // Each way's age and place as one number, whose least is found with no branch.
    const std::size_t first = first_way_of(line);
    Way* set = &ways_[first];
    std::uint64_t least = ~std::uint64_t{0};
    for (std::size_t i = 0; i < ways_per_set_; ++i)
        least = std::min(least, std::uint64_t{set[i].mshr >= 0} << 63 | std::uint64_t{set[i].used} << 24 | i);
    return least >> 63 == 0 ? &set[least & 0xFFFFFF] : nullptr;
}

void L1Cache::fill(Way& way, std::uint64_t line) {
    way = {};
    tags_[&way - ways_.data()] = line + 1;
}

void L1Cache::evict(std::uint64_t line) {
    Way* way = find(line);
    if (way == nullptr || way->mshr >= 0) return;
    *way = {};
    tags_[way - ways_.data()] = 0;
}

}  // namespace warpglass
