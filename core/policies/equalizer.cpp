#include "core/policies/equalizer.h"

#include <algorithm>

#include "core/support/bits.h"

namespace warpglass {
namespace {

/// A few warps also queue after a barrier or a run of arithmetic, where a slower core would slow the kernel. So a
/// short queue tells of a full memory only if, with the warps that wait for data, it holds up nearly the whole SM.
double shortest_telling_queue(const WarpCounters& mean, const EqualizerSettings& settings) {
    constexpr double held_share = 0.85;
    const double long_queue = 3 * settings.memory_warps;
    const double holds_up_the_sm = held_share * mean.active - mean.waiting;
    return std::max(settings.memory_warps, std::min(holds_up_the_sm, long_queue));
}

}  // namespace

ActionTable standard_actions() {
    using enum Vote;
    ActionTable table;
    const auto set = [&](Diagnosis diagnosis, Action for_energy, Action for_performance) {
        table[diagnosis][Goal::Energy] = for_energy;
        table[diagnosis][Goal::Performance] = for_performance;
    };
    set(Diagnosis::CacheSensitive, {.blocks = -1, .core = Down}, {.blocks = -1, .memory = Up});
    set(Diagnosis::ComputeIntensive, {.memory = Down}, {.core = Up});
    set(Diagnosis::MemoryIntensive, {.core = Down}, {.memory = Up});
    set(Diagnosis::Unsaturated, {}, {.blocks = 1});
    set(Diagnosis::None, {.core = Hold, .memory = Hold}, {.core = Hold, .memory = Hold});
    table[Diagnosis::OutOfWork] = table[Diagnosis::ComputeIntensive];
    return table;
}

RuleTest rule_test(Diagnosis rule, const WarpCounters& mean, int warps_per_block, const EqualizerSettings& settings) {
    const double queued = settings.counts_waiting_as_queued != 0 ? mean.waiting : mean.ready_for_memory;
    switch (rule) {
        case Diagnosis::CacheSensitive: return {queued, settings.contention_blocks * warps_per_block};
        case Diagnosis::ComputeIntensive: return {mean.ready_for_alu, settings.compute_blocks * warps_per_block};
        case Diagnosis::MemoryIntensive: return {mean.ready_for_memory, shortest_telling_queue(mean, settings)};
        case Diagnosis::Unsaturated: return {mean.waiting, settings.waiting_share * mean.active};
        case Diagnosis::OutOfWork: return {mean.active == 0 ? 1.0 : 0.0, 0};
        case Diagnosis::None:
        case Diagnosis::Count: break;
    }
    return {};
}

Diagnosis diagnose(const WarpCounters& mean, int warps_per_block, const EqualizerSettings& settings) {
    for (const Diagnosis rule : equalizer_rules) {
        const RuleTest test = rule_test(rule, mean, warps_per_block, settings);
        if (test.value > test.threshold) return rule;
    }
    return Diagnosis::None;
}

int Patience::ask(int change, int epochs_needed) {
    if (change != asked_ || streak_ >= epochs_needed) streak_ = 0;
    asked_ = change;
    if (change != 0) ++streak_;
    return streak_ >= epochs_needed ? change : 0;
}

int push_of(Vote vote, int level) {
    switch (vote) {
        case Vote::Down: return -1;
        case Vote::Up: return 1;
        case Vote::Nominal: return -level;
        case Vote::Hold:
        case Vote::Count: break;
    }
    return 0;
}

int level_after(std::span<const Vote> votes, int level, double majority) {
    for (const int push : {-1, 1}) {
        const auto agreeing = std::ranges::count(votes, push, [&](Vote vote) { return push_of(vote, level); });
        if (static_cast<double>(agreeing) > majority * count_of(votes)) return std::clamp(level + push, -1, 1);
    }
    return level;
}

bool can_run_slow(double load, int level, const EqualizerSettings& settings) {
    const double slowdown = (1 + level * settings.clock_step) / (1 - settings.clock_step);
    return load * slowdown <= settings.busy_limit;
}

}  // namespace warpglass
