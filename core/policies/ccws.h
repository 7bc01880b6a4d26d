#pragma once

#include <vector>

#include "core/policies/gto.h"

namespace warpglass {

/// Modelled after cache-conscious wavefront scheduling (Rogers, O'Connor and Aamodt, 2012). A warp that misses on a
/// line it lost gains score; once the scores pass a cutoff, the low scorers may not load.
class CacheConscious : public GreedyThenOldest {
public:
    explicit CacheConscious(const SchedulerSettings& settings) : settings_(settings) {}

    int pick(const Candidates& candidates, const WarpAges& ages) override;
    bool bars_loads() const override { return true; }
    WarpMask barred_from_loading(WarpMask active, const WarpAges& ages, Cycle now) override;
    void warp_arrived(int slot) override;
    bool watches_lines() const override { return true; }
    void line_evicted(int owner, std::uint64_t line) override;
    void line_missed(int slot, std::uint64_t line, Cycle now) override;

private:
    struct Locality {
        std::vector<std::uint64_t> victims;  ///< Oldest first.
        Cycle score_ends = 0;                ///< The score above the base decays by one a cycle.
    };

    SchedulerSettings settings_;
    std::array<Locality, 64> warps_;
    std::int64_t issues_ = 1;
    std::int64_t victim_hits_ = 0;
    int active_count_ = 0;
    Cycle next_ranking_ = 0;
    WarpMask barred_ = 0;
};

}  // namespace warpglass
