#include "core/timing/governor.h"

#include <algorithm>

namespace warpglass {
namespace {

void add(WarpCounters& sum, const WarpCounters& part, float weight) {
    sum.active += part.active * weight;
    sum.waiting += part.waiting * weight;
    sum.ready_for_alu += part.ready_for_alu * weight;
    sum.ready_for_memory += part.ready_for_memory * weight;
}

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
        add(epoch.counters, sm.counters, 1.0F / static_cast<float>(count));
        idle += sm.delays.idle;
        delayed += sm.delays.memory_delay;
        epoch.blocks += sm.target;
    }
    epoch.delays = {static_cast<int>(idle / count), static_cast<int>(delayed / count)};
    epoch.blocks /= count;
    epoch.diagnosis = commonest(epoch.sms, &SmEpoch::diagnosis);
    epoch.rule = commonest(epoch.sms, &SmEpoch::rule);
}

}  // namespace

Governor::Governor(const Plan& plan, std::deque<Sm>& sms)
    : scenario_(plan.scenario),
      sms_(sms),
      block_limit_(plan.block_limit()),
      sample_period_(std::min(scenario_.equalizer.sample_period, scenario_.epoch_cycles())),
      states_(sms.size()),
      meter_(plan.gpu),
      next_sample_(sample_period_ - 1) {
    if (scenario_.policy == Policy::None) return;
    const int usual = scenario_.policy == Policy::Dyncta ? dyncta_first_target(block_limit_) : block_limit_;
    for (Sm& sm : sms) sm.set_block_target(std::clamp(scenario_.start_blocks.value_or(usual), 1, block_limit_), 0);
}

Clocks Governor::clocks() const {
    const double step = scenario_.equalizer.clock_step;
    return {scenario_.core_clock * (1 + core_level_ * step), scenario_.mem_clock * (1 + memory_level_ * step)};
}

void Governor::sample() {
    for (std::size_t sm = 0; sm < sms_.size(); ++sm) add(states_[sm].sums, sms_[sm].sample(next_sample_), 1);
    ++samples_;
    next_sample_ += sample_period_;
}

SmEpoch Governor::read_counters(int sm, Cycle now) {
    SmState& state = states_[sm];
    const Residency& residency = sms_[sm].residency();
    SmEpoch epoch{.warps_per_block = residency.warps_per_block(), .target = std::min(residency.target(), block_limit_)};
    add(epoch.counters, std::exchange(state.sums, {}), 1.0F / static_cast<float>(std::max(samples_, 1)));
    const auto before = std::exchange(state.idle_and_blocked, sms_[sm].idle_and_blocked_cycles(now));
    epoch.delays = {static_cast<int>(state.idle_and_blocked.first - before.first),
                    static_cast<int>(state.idle_and_blocked.second - before.second)};
    if (samples_ > 0) epoch.diagnosis = diagnose(epoch.counters, epoch.warps_per_block, scenario_.equalizer);
    epoch.rule = dyncta_rule(epoch.delays, scenario_.dyncta);
    epoch.next_target = epoch.target;
    return epoch;
}

void Governor::decide(SmEpoch& epoch, SmState& state) const {
    int change = 0;
    if (scenario_.policy == Policy::Dyncta) {
        change = epoch.action.blocks = block_change(epoch.rule);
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

Epoch Governor::close_epoch(Cycle now, const Activity& activity, bool decides) {
    meter_.advance(now, activity, clocks());
    Epoch epoch{epoch_start_, now, decides, meter_.time_us(), meter_.energy_uj(), activity.instructions};
    epoch.clocks = clocks();
    epoch.core_level = core_level_;
    epoch.memory_level = memory_level_;
    for (int sm = 0; sm < count_of(sms_); ++sm) epoch.sms.push_back(read_counters(sm, now));
    summarize_sms(epoch);

    if (decides && scenario_.policy != Policy::None) {
        for (int sm = 0; sm < count_of(sms_); ++sm) {
            decide(epoch.sms[sm], states_[sm]);
            sms_[sm].set_block_target(epoch.sms[sm].next_target, now);
        }
        vote_on_clocks(epoch.sms);
    }
    epoch.next_clocks = clocks();
    epoch_start_ = now;
    next_sample_ = now + sample_period_ - 1;
    samples_ = 0;
    return epoch;
}

}  // namespace warpglass
