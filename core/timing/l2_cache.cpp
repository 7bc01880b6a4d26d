#include "core/timing/l2_cache.h"

#include <algorithm>
#include <span>

#include "core/support/random.h"

namespace warpglass {

L2Cache::L2Cache(const Timing& timing)
    : timing_(timing),
      slices_(timing.l2_slices()),
      sets_per_slice_(std::max<std::uint64_t>(1, timing.l2_bytes / line_bytes / timing.l2_ways / slices_)),
      set_start_(sets_per_slice_ * slices_) {}

L2Cache::Set L2Cache::set_of(std::uint64_t line) {
    // Hashing turns each row of chunks by its own amount: a stream still spreads evenly, and a stride does too.
    const auto turn_of = [&](std::uint64_t row) { return timing_.hashed_addresses != 0 ? scramble(row) >> 32 : 0; };
    const std::uint64_t chunk = line / lines_per_chunk;
    const std::uint64_t row = chunk / slices_;
    const std::uint64_t slice = (chunk + turn_of(row)) % slices_;
    const std::uint64_t in_slice = row * lines_per_chunk + line % lines_per_chunk;
    const std::uint64_t set_in_slice = (in_slice + turn_of(in_slice / sets_per_slice_)) % sets_per_slice_;

    std::uint32_t& start_of_set = set_start_[slice * sets_per_slice_ + set_in_slice];
    if (start_of_set == 0) {
        start_of_set = static_cast<std::uint32_t>(ways_.size()) + 1;
        ways_.resize(ways_.size() + timing_.l2_ways);
    }
    return {.slice = static_cast<int>(slice), .first_way = start_of_set - 1};
}

L2Cache::Lookup L2Cache::look_up(std::uint64_t line, Set place) {
    const std::span set(&ways_[place.first_way], timing_.l2_ways);
    Lookup lookup{.way = set.front(), .slice = place.slice};

    auto found = std::ranges::find(set, line + 1, &Way::tag);
    if (found == set.end()) {
        --found;
        lookup.evicted = {found->tag - 1, found->dirty};
        *found = {.tag = line + 1};
    }
    lookup.is_far = 2 * (found - set.begin()) >= timing_.l2_ways;
    const Way used = *found;
    std::shift_right(set.begin(), found + 1, 1);
    set.front() = used;
    return lookup;
}

}  // namespace warpglass
