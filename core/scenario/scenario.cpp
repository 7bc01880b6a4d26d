#include "core/scenario/scenario.h"

#include <algorithm>

namespace warpglass {

bool SharedBuffer::operator==(const SharedBuffer& other) const {
    if (spec != other.spec || address != other.address) return false;
    return data == other.data || (data && other.data && *data == *other.data);
}

bool Scenario::has_stand_in() const {
    return std::ranges::any_of(launches, [](const Launch& launch) { return !launch.stands_in_for.empty(); });
}

std::vector<Setting> policy_settings(Scenario& scenario) {
    constexpr double most_cycles = 1 << 20;
    EqualizerSettings& equalizer = scenario.equalizer;
    DynctaSettings& dyncta = scenario.dyncta;
    SchedulerSettings& scheduler = scenario.scheduler_settings;
    return {
        {"equalizer.epoch", &equalizer.epoch, 128, most_cycles},
        {"equalizer.sample_period", &equalizer.sample_period, 1, most_cycles},
        {"equalizer.contention_blocks", &equalizer.contention_blocks, 0, 64},
        {"equalizer.compute_blocks", &equalizer.compute_blocks, 0, 64},
        {"equalizer.memory_warps", &equalizer.memory_warps, 0, 64},
        {"equalizer.waiting_share", &equalizer.waiting_share, 0, 1},
        {"equalizer.patience", &equalizer.patience, 1, 100},
        {"equalizer.majority", &equalizer.majority, 0.5, 1},
        {"equalizer.clock_step", &equalizer.clock_step, 0, 0.5},
        {"equalizer.busy_limit", &equalizer.busy_limit, 0, 3},
        {"equalizer.counts_waiting_as_queued", &equalizer.counts_waiting_as_queued, 0, 1},
        {"dyncta.period", &dyncta.period, 128, most_cycles},
        {"dyncta.idle_threshold", &dyncta.idle_threshold, 0, most_cycles},
        {"dyncta.low_memory_threshold", &dyncta.low_memory_threshold, 0, most_cycles},
        {"dyncta.high_memory_threshold", &dyncta.high_memory_threshold, 0, most_cycles},
        {"scheduler.pool_size", &scheduler.pool_size, 1, 64},
        {"scheduler.victim_tags", &scheduler.victim_tags, 1, 256},
        {"scheduler.locality_gain", &scheduler.locality_gain, 0, 1000},
    };
}

}  // namespace warpglass
