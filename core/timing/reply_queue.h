#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

#include "core/timing/pool.h"
#include "core/trace/run.h"

namespace warpglass {

/// An answer from the L2 on its way to an SM. Replies are ordered by arrival, then by MSHR and size.
struct Reply {
    Cycle arrives = 0;
    std::int16_t mshr = 0;
    std::int16_t sectors = 0;
    Level level = Level::L2;

    auto operator<=>(const Reply&) const = default;
};

/// One SM's replies, the earliest first. It is a calendar: a ring with an ordered list for each cycle. Hundreds are
/// under way at once, and a heap would mispredict a branch at most of its levels.
class ReplyQueue {
public:
    /// `never` when it is empty.
    Cycle next_arrival() const { return next_arrival_; }
    void push(Reply reply);
    Reply pop();

    /// Calls `visit` with each reply that arrives before `end`, up to a turn of the ring ahead.
    template <class Visit>
    void for_each_before(Cycle end, Visit visit) const {
        for_each_list_before(end, [&](Cycle cycle, int first) {
            for (int at = first; at != none && entries_[at].reply.arrives == cycle; at = entries_[at].next)
                visit(entries_[at].reply);
        });
    }

    /// Asks the processor for the start of a cycle's list.
    void prefetch_bucket(Cycle cycle) const {
        if (!first_of_bucket_.empty()) prefetch(&first_of_bucket_[bucket_of(cycle)]);
    }
    void prefetch_lists_before(Cycle end) const {
        for_each_list_before(end, [&](Cycle /*cycle*/, int first) { prefetch(&entries_[first]); });
    }

private:
    using Index = std::int16_t;

    static constexpr int buckets = 4096;
    static constexpr int buckets_per_word = 64;
    static constexpr Index none = -1;

    struct Entry {
        Reply reply;
        Index next = none;
    };

    static std::size_t bucket_of(Cycle cycle) { return static_cast<std::size_t>(cycle) % buckets; }
    template <class Visit>
    void for_each_list_before(Cycle end, Visit visit) const {
        const Cycle last = std::min(end, next_arrival_ + buckets);
        for (Cycle cycle = next_arrival_; cycle < last; cycle = next_with_list(cycle + 1))
            visit(cycle, first_of_bucket_[bucket_of(cycle)]);
    }
    Cycle find_next_arrival() const;
    /// The first cycle from this one on whose bucket has any reply, which may be for a later turn of the ring.
    Cycle next_with_list(Cycle cycle) const;

    Cycle next_arrival_ = never;
    Pool<Entry> entries_;
    std::vector<Index> first_of_bucket_;  ///< Made at the first reply, since a small launch leaves most SMs unused.
    std::array<std::uint64_t, buckets / buckets_per_word> has_list_{};
};

}  // namespace warpglass
