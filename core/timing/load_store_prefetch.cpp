#include <algorithm>

#include "core/support/processor.h"
#include "core/timing/load_store_unit.h"

/// The part of LoadStoreUnit that SmPrefetcher calls. It changes no result.
namespace warpglass {

void LoadStoreUnit::prefetch_calendar(Cycle now, Cycle end) const {
    constexpr Cycle buckets_per_line = 32;
    for (const L2Request& answered : outbox_.requests) replies_.prefetch_bucket(static_cast<Cycle>(answered.done));
    for (Cycle cycle = now; cycle < end; cycle += buckets_per_line) replies_.prefetch_bucket(cycle);
}

void LoadStoreUnit::prefetch_mshrs(Cycle end) {
    soon_answered_.clear();
    replies_.for_each_before(end, [&](const Reply& reply) {
        soon_answered_.push_back(&mshrs_[reply.mshr]);
        prefetch(soon_answered_.back());
    });
}

WarpMask LoadStoreUnit::prefetch_requests() {
    WarpMask answered = 0;
    for (const Mshr* mshr : soon_answered_) {
        answered |= mshr->slots;
        prefetch(mshr->way);
        prefetch(&requests_[mshr->first_request]);
        if (!mshr->later_requests.empty()) prefetch(mshr->later_requests.data());
    }
    return answered;
}

void LoadStoreUnit::prefetch_merged_requests() {
    for (const Mshr* mshr : soon_answered_) {
        for (const int request : mshr->later_requests) prefetch(&requests_[request]);
    }
    for (int place = 0; place < std::min(queued_, 2); ++place)
        prefetch_sets(requests_[queue_[(head_ + place) % queue_.size()]]);
}

}  // namespace warpglass
