#include "core/timing/reply_queue.h"

#include <algorithm>
#include <bit>

namespace warpglass {

void ReplyQueue::push(Reply reply) {
    if (first_of_bucket_.empty()) first_of_bucket_.assign(buckets, none);
    const int added = entries_.take();
    const std::size_t bucket = bucket_of(reply.arrives);
    Index* link = &first_of_bucket_[bucket];
    while (*link != none && entries_[*link].reply < reply) link = &entries_[*link].next;
    entries_[added].next = *link;
    entries_[added].reply = reply;
    *link = static_cast<Index>(added);
    has_list_[bucket / buckets_per_word] |= std::uint64_t{1} << bucket % buckets_per_word;
    next_arrival_ = std::min(next_arrival_, reply.arrives);
}

Reply ReplyQueue::pop() {
    const std::size_t bucket = bucket_of(next_arrival_);
    const Entry first = entries_[first_of_bucket_[bucket]];
    entries_.give_back(first_of_bucket_[bucket]);
    first_of_bucket_[bucket] = first.next;
    has_list_[bucket / buckets_per_word] ^= std::uint64_t{first.next == none} << bucket % buckets_per_word;
    next_arrival_ = entries_.taken() == 0 ? never : find_next_arrival();
    return first.reply;
}

Cycle ReplyQueue::find_next_arrival() const {
    // If nothing arrives within a turn of the ring, then the head of every list has been seen.
    Cycle earliest = never;
    for (Cycle cycle = next_with_list(next_arrival_); cycle < next_arrival_ + buckets;
         cycle = next_with_list(cycle + 1)) {
        earliest = std::min(earliest, entries_[first_of_bucket_[bucket_of(cycle)]].reply.arrives);
        if (earliest == cycle) break;
    }
    return earliest;
}

Cycle ReplyQueue::next_with_list(Cycle cycle) const {
    for (;; cycle = (cycle | (buckets_per_word - 1)) + 1) {
        const std::size_t bucket = bucket_of(cycle);
        const std::uint64_t from_here = has_list_[bucket / buckets_per_word] >> bucket % buckets_per_word;
        if (from_here != 0) return cycle + std::countr_zero(from_here);
    }
}

}  // namespace warpglass
