#pragma once

#include "core/policies/warp_scheduler.h"

namespace warpglass {

/// Lets a small pool take turns, and swaps out a warp when it waits on memory.
class TwoLevel : public WarpScheduler {
public:
    explicit TwoLevel(int pool_size) : pool_size_(pool_size) {}

    int pick(const Candidates& candidates, const WarpAges& /*ages*/) override {
        Pool& pool = pools_[candidates.scheduler];
        pool.members &= candidates.lively;
        while (std::popcount(pool.members) < pool_size_ && pool.members != candidates.lively) {
            pool.last_admitted = next_in_turn(candidates.lively & ~pool.members, pool.last_admitted);
            pool.members |= warp_bit(pool.last_admitted);
        }
        const WarpMask competing = candidates.eligible & pool.members;
        if (competing == 0) return nobody;
        pool.last_issued = next_in_turn(competing, pool.last_issued);
        return pool.last_issued;
    }

    bool reads_liveliness() const override { return true; }

private:
    struct Pool {
        WarpMask members = 0;
        int last_admitted = -1;
        int last_issued = -1;
    };

    int pool_size_;
    std::array<Pool, most_schedulers> pools_;
};

}  // namespace warpglass
