#include "core/timing/governor.h"

#include <algorithm>
#include <utility>

#include "core/support/limits.h"

namespace warpglass {
namespace {

template <class Enum>
Enum commonest(const std::vector<SmEpoch>& sms, Enum SmEpoch::* member) {
    const auto keys = every<Enum>();
    return *std::ranges::max_element(keys, {}, [&](Enum key) { return std::ranges::count(sms, key, member); });
}

void summarize_sms(Epoch& epoch) {
    const int count = count_of(epoch.sms);
    std::int64_t idle = 0;
    std::int64_t delayed = 0;
    for (const SmEpoch& sm : epoch.sms) {
        epoch.counters += sm.counters;
        idle += sm.delays.idle;
        delayed += sm.delays.memory_delay;
        epoch.blocks += sm.target;
    }
    epoch.delays = {static_cast<int>(idle / count), static_cast<int>(delayed / count)};
    epoch.counters = epoch.counters.divided_by(count);
    epoch.blocks /= count;
    epoch.diagnosis = commonest(epoch.sms, &SmEpoch::diagnosis);
    epoch.rule = commonest(epoch.sms, &SmEpoch::rule);
}

}  // namespace

Governor::Governor(const Plan& plan, std::deque<Sm>& sms, Quanta quanta)
    : scenario_(plan.scenario),
      gpu_(plan.gpu),
      sms_(sms),
      block_limit_(plan.block_limit()),
      quanta_(quanta),
      states_(sms.size()),
      meter_(plan.gpu) {
    if (scenario_.policy == Policy::None) return;
    const int usual = scenario_.policy == Policy::Dyncta ? dyncta_first_target(block_limit_) : block_limit_;
    for (Sm& sm : sms) set_target(sm, std::max(scenario_.start_blocks.value_or(usual), 1), 0);
}

/// The highest target holds nothing back, although an SM that runs several kernels may then hold more blocks.
void Governor::set_target(Sm& sm, int blocks, Cycle now) const {
    sm.set_block_target(blocks < block_limit_ ? blocks : limits::resident_warps, now);
}

Clocks Governor::clocks() const {
    const double step = scenario_.equalizer.clock_step;
    return {scenario_.core_clock * (1 + core_level_ * step), scenario_.mem_clock * (1 + memory_level_ * step)};
}

Meter Governor::meter_at(Cycle now, const Activity& activity) const {
    Meter meter = meter_;
    meter.advance(now, activity, clocks());
    return meter;
}

SmEpoch Governor::read_counters(int sm, Cycle now) {
    SmState& state = states_[sm];
    const Residency& residency = sms_[sm].residency();
    SmEpoch epoch{.warps_per_block = residency.warps_per_block(), .target = std::min(residency.target(), block_limit_)};
    const SmCounters counted = sms_[sm].take_counters(now);
    const SmCounters before = std::exchange(state.counters, counted);
    epoch.counters = counted.sums.divided_by(std::max(counted.samples, 1));
    epoch.delays = {.idle = static_cast<int>(counted.idle_cycles - before.idle_cycles),
                    .memory_delay = static_cast<int>(counted.blocked_cycles - before.blocked_cycles)};
    if (counted.samples > 0) epoch.diagnosis = diagnose(epoch.counters, epoch.warps_per_block, scenario_.equalizer);
    epoch.rule = dyncta_rule(epoch.delays, scenario_.dyncta);
    epoch.next_target = epoch.target;
    return epoch;
}

void Governor::decide(SmEpoch& epoch, SmState& state) const {
    int change = 0;
    if (scenario_.policy == Policy::Dyncta) {
        change = block_change(epoch.rule);
        epoch.action.blocks = change;
    } else {
        epoch.action = scenario_.equalizer.actions[epoch.diagnosis][goal_of(scenario_.policy)];
        change = state.patience.ask(epoch.action.blocks, scenario_.equalizer.patience);
        epoch.streak = state.patience.streak();
    }
    epoch.next_target = std::clamp(epoch.target + change, 1, block_limit_);
}

void Governor::vote_on_clocks(const std::vector<SmEpoch>& decisions) {
    const auto voted = [&](Vote Action::* clock, int level) {
        std::vector<Vote> votes;
        votes.reserve(decisions.size());
        for (const SmEpoch& sm : decisions) votes.push_back(sm.action.*clock);
        return level_after(votes, level, scenario_.equalizer.majority);
    };
    core_level_ = voted(&Action::core, core_level_);
    memory_level_ = voted(&Action::memory, memory_level_);
}

/// Only a wrong class is overruled. A table that slows the very clock which its class is named for does so on purpose.
void Governor::keep_busy_clocks_up(Epoch& epoch) {
    const EqualizerSettings& settings = scenario_.equalizer;
    const bool blames_core = epoch.diagnosis == Diagnosis::ComputeIntensive;
    const bool blames_memory =
        epoch.diagnosis == Diagnosis::MemoryIntensive || epoch.diagnosis == Diagnosis::CacheSensitive;
    if (core_level_ < 0 && !blames_core && !can_run_slow(epoch.loads.core, epoch.core_level, settings)) {
        epoch.is_core_too_busy = true;
        core_level_ = 0;
    }
    if (memory_level_ < 0 && !blames_memory && !can_run_slow(epoch.loads.memory, epoch.memory_level, settings)) {
        epoch.is_memory_too_busy = true;
        memory_level_ = 0;
    }
}

Epoch Governor::close_epoch(Cycle now, const Activity& activity, bool decides) {
    const Meter meter = meter_at(now, activity);
    Epoch epoch{epoch_start_, now, decides, meter.time_us(), meter.energy_uj(), activity.instructions};
    epoch.clocks = clocks();
    epoch.core_level = core_level_;
    epoch.memory_level = memory_level_;
    epoch.loads = clock_loads(activity_before_, activity, now - epoch_start_, gpu_);
    for (int sm = 0; sm < count_of(sms_); ++sm) epoch.sms.push_back(read_counters(sm, now));
    summarize_sms(epoch);

    if (decides && scenario_.policy != Policy::None) {
        for (int sm = 0; sm < count_of(sms_); ++sm) {
            decide(epoch.sms[sm], states_[sm]);
            set_target(sms_[sm], epoch.sms[sm].next_target, now);
        }
        vote_on_clocks(epoch.sms);
        keep_busy_clocks_up(epoch);
    }
    epoch.next_clocks = clocks();
    if (epoch.next_clocks != epoch.clocks) meter_ = meter;
    epoch_start_ = now;
    activity_before_ = activity;
    return epoch;
}

}  // namespace warpglass
