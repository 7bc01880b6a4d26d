#include "core/policies/ccws.h"

#include <algorithm>
#include <span>

namespace warpglass {
namespace {

constexpr Cycle base_score = 100;
constexpr Cycle ranking_period = 16;

}  // namespace

int CacheConscious::pick(const Candidates& candidates, const WarpAges& ages) {
    ++issues_;
    return GreedyThenOldest::pick(candidates, ages);
}

WarpMask CacheConscious::barred_from_loading(WarpMask active, const WarpAges& ages, Cycle now) {
    if (now < next_ranking_) return barred_;
    next_ranking_ = now + ranking_period;

    std::array<int, 64> slots{};
    active_count_ = 0;
    for (const int slot : Bits(active)) slots[active_count_++] = slot;
    const std::span ranking(slots.data(), active_count_);
    const auto score = [&](int slot) { return base_score + std::max<Cycle>(0, warps_[slot].score_ends - now); };
    std::ranges::sort(ranking, {}, [&](int slot) { return std::pair(-score(slot), ages[slot]); });

    barred_ = 0;
    Cycle stacked = 0;
    for (const int slot : ranking) {
        if (stacked >= base_score * active_count_) barred_ |= warp_bit(slot);
        stacked += score(slot);
    }
    return barred_;
}

void CacheConscious::warp_arrived(int slot) {
    GreedyThenOldest::warp_arrived(slot);
    warps_[slot].victims.clear();
    warps_[slot].score_ends = 0;
}

void CacheConscious::line_evicted(int owner, std::uint64_t line) {
    std::vector<std::uint64_t>& victims = warps_[owner].victims;
    if (count_of(victims) >= settings_.victim_tags) victims.erase(victims.begin());
    victims.push_back(line);
}

void CacheConscious::line_missed(int slot, std::uint64_t line, Cycle now) {
    const bool was_lost = std::erase(warps_[slot].victims, line) > 0;
    if (!was_lost) return;
    ++victim_hits_;
    // The more locality the SM has lost per instruction, the more of the cutoff one such warp claims.
    const Cycle cutoff = base_score * active_count_;
    warps_[slot].score_ends = now + std::min(cutoff, victim_hits_ * settings_.locality_gain * cutoff / issues_);
}

}  // namespace warpglass
