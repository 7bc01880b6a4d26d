#include "core/analysis/happens_before.h"

#include <algorithm>
#include <utility>

namespace warpglass {

bool HappensBefore::is_worn_out() const {
    constexpr std::uint32_t most_ticks = 1 << 30;
    constexpr std::size_t most_launches = 1 << 14;
    return now_ > most_ticks || next_serial_ > most_ticks || grids_.size() > most_launches;
}

void HappensBefore::begin_launch(const Grid& grid) {
    Grid outline = grid.with_version(grid.version);
    outline.constants = {};
    grids_.emplace(next_serial_, std::move(outline));
    first_serials_[grid.launch] = next_serial_;
    next_serial_ += static_cast<std::uint32_t>(grid.blocks.count());
}

HappensBefore::BlockClocks HappensBefore::begin_block(const Grid& grid, const Block& block) const {
    const std::uint32_t first = first_serials_.at(grid.launch);
    // The timing model can begin a later launch first, in another stream.
    const bool is_latest = first_serials_.rbegin()->first == grid.launch;
    return {.serial = first + static_cast<std::uint32_t>(block.id),
            .first_unsettled_block = grid.unordered_with.empty() && is_latest ? first : 1,
            .launch = grid.launch,
            .warps = std::vector<WarpClocks>(block.warps.size())};
}

void HappensBefore::barrier(BlockClocks& block, WarpMask arrived, WarpMask freed) {
    const std::uint32_t time = tick();
    std::uint32_t acquired_at = 0;
    for (const int warp : Bits(arrived)) acquired_at = std::max(acquired_at, block.warps[warp].acquired_at);
    for (const int warp : Bits(freed)) block.warps[warp].acquired_at = acquired_at;
    if (arrived == first_warps(count_of(block.warps))) {
        block.ordered_until = time;
        return;
    }
    // What any of the arrivals had waited for is passed on.
    std::vector<std::uint32_t> known(block.warps.size());
    for (const int warp : Bits(arrived)) {
        const std::vector<std::uint32_t>& theirs = block.warps[warp].ordered_until;
        for (std::size_t i = 0; i < theirs.size(); ++i) known[i] = std::max(known[i], theirs[i]);
    }
    for (const int warp : Bits(arrived)) known[warp] = time;
    for (const int warp : Bits(freed)) block.warps[warp].ordered_until = known;
}

void HappensBefore::warp_barrier(BlockClocks& block, int warp, LaneMask lanes) {
    const std::uint32_t time = tick();
    for (const int lane : Bits(lanes)) block.warps[warp].lane_synced_at[lane] = time;
}

void HappensBefore::fence(BlockClocks& block) { block.fenced_at = tick(); }

void HappensBefore::signal(const BlockClocks& block) {
    if (block.fenced_at == 0) return;
    std::vector<Release>& releases = releases_[block.serial];
    if (releases.empty() || releases.back().fenced_at != block.fenced_at) releases.push_back({block.fenced_at, tick()});
}

void HappensBefore::observe(BlockClocks& block, int warp) { block.warps[warp].acquired_at = now_; }

bool HappensBefore::is_published(const Touch& earlier, std::uint32_t acquired_at) const {
    const auto found = releases_.find(earlier.block);
    if (found == releases_.end()) return false;
    const std::uint32_t time = earlier.time;
    const auto release = std::ranges::upper_bound(found->second, time, {}, &Release::fenced_at);
    return release != found->second.end() && release->signalled_at <= acquired_at;
}

bool HappensBefore::are_launches_ordered(int launch, const Grid& other) const {
    const Grid& own = grids_.at(first_serials_.at(launch));
    return !std::ranges::binary_search(own.unordered_with, other.launch) &&
           !std::ranges::binary_search(other.unordered_with, launch);
}

bool HappensBefore::follows(const Touch& earlier, const BlockClocks& block, int thread) const {
    if (block.surely_follows(earlier, thread)) return true;
    const WarpClocks& warp = block.warps[thread / warp_size];
    if (earlier.block == block.serial) {
        const std::size_t their_warp = earlier.thread / warp_size;
        const bool lanes_met = std::cmp_equal(their_warp, thread / warp_size) &&
                               warp.lane_synced_at[earlier.thread % warp_size] > earlier.time &&
                               warp.lane_synced_at[thread % warp_size] > earlier.time;
        const bool warps_met = their_warp < warp.ordered_until.size() && warp.ordered_until[their_warp] > earlier.time;
        if (lanes_met || warps_met) return true;
    } else {
        const Grid& their_grid = grid_of(earlier);
        if (their_grid.launch != block.launch && are_launches_ordered(block.launch, their_grid)) return true;
    }
    return is_published(earlier, warp.acquired_at);
}

}  // namespace warpglass
