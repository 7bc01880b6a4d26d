#include "app/gui/views/equalizer/policy_text.h"

#include "app/common/qt_text.h"
#include "core/support/limits.h"

namespace warpglass {

QString PolicyText::name(Diagnosis diagnosis) {
    switch (diagnosis) {
        case Diagnosis::CacheSensitive: return tr("cache-sensitive");
        case Diagnosis::ComputeIntensive: return tr("compute-intensive");
        case Diagnosis::MemoryIntensive: return tr("memory-intensive");
        case Diagnosis::Unsaturated: return tr("unsaturated");
        case Diagnosis::OutOfWork: return tr("out of work");
        case Diagnosis::None:
        case Diagnosis::Count: break;
    }
    return tr("no rule");
}

QString PolicyText::counter(Diagnosis diagnosis, const EqualizerSettings& settings) {
    if (diagnosis == Diagnosis::ComputeIntensive) return tr("Ready for ALU");
    if (diagnosis == Diagnosis::Unsaturated) return tr("Waiting");
    if (diagnosis == Diagnosis::CacheSensitive && settings.counts_waiting_as_queued != 0) return tr("Waiting");
    return tr("Ready for memory");
}

QString PolicyText::rule(Diagnosis diagnosis, const EqualizerSettings& settings, int warps_per_block,
                         const SmEpoch* sm) {
    if (diagnosis == Diagnosis::None) return tr("No rule holds");
    if (diagnosis == Diagnosis::OutOfWork) return tr("No active warps");
    if (sm != nullptr) {
        const RuleTest test = rule_test(diagnosis, sm->counters, warps_per_block, settings);
        return counter(diagnosis, settings) + ' ' + decimal(test.value, 1) + " > " + brief(test.threshold);
    }
    if (diagnosis == Diagnosis::Unsaturated) return tr("Waiting > %1 of active").arg(percent(settings.waiting_share));
    const QString least = brief(rule_test(diagnosis, {}, warps_per_block, settings).threshold);
    // Rule 3 asks for a longer queue while the SM has other work.
    const WarpCounters busy{.active = limits::resident_warps};
    const QString most = brief(rule_test(diagnosis, busy, warps_per_block, settings).threshold);
    return counter(diagnosis, settings) + " > " + (most == least ? least : least + "…" + most);
}

QString PolicyText::rule(DynctaRule rule, const DynctaSettings& settings) {
    switch (rule) {
        case DynctaRule::Idle: return tr("Idle cycles ≥ %1").arg(settings.idle_threshold);
        case DynctaRule::LightMemory: return tr("Memory delay < %1").arg(settings.low_memory_threshold);
        case DynctaRule::HeavyMemory: return tr("Memory delay ≥ %1").arg(settings.high_memory_threshold);
        case DynctaRule::None:
        case DynctaRule::Count: break;
    }
    return tr("No rule holds");
}

QString PolicyText::finding(DynctaRule rule) {
    switch (rule) {
        case DynctaRule::Idle: return tr("The SM stands idle");
        case DynctaRule::LightMemory: return tr("Memory keeps up");
        case DynctaRule::HeavyMemory: return tr("Memory holds the SM up");
        case DynctaRule::None:
        case DynctaRule::Count: break;
    }
    return tr("Memory delay is moderate");
}

QString PolicyText::finding(Diagnosis diagnosis) {
    switch (diagnosis) {
        case Diagnosis::CacheSensitive: return tr("Too many warps queue for memory");
        case Diagnosis::ComputeIntensive: return tr("Warps queue for the ALU");
        case Diagnosis::MemoryIntensive: return tr("Memory bandwidth is the limit");
        case Diagnosis::Unsaturated: return tr("Warps wait on data, and no unit is full");
        case Diagnosis::OutOfWork: return tr("The SM is out of work");
        case Diagnosis::None:
        case Diagnosis::Count: break;
    }
    return tr("No rule holds");
}

QString PolicyText::finding(const SmEpoch& sm, Policy policy) {
    return policy == Policy::Dyncta ? finding(sm.rule) : finding(sm.diagnosis);
}

QString PolicyText::block_change(int blocks) {
    if (blocks < 0) return tr("a block fewer");
    if (blocks > 0) return tr("a block more");
    return tr("same blocks");
}

QString PolicyText::vote(Vote vote, Clock clock) {
    const bool is_core = clock == Clock::Core;
    switch (vote) {
        case Vote::Down: return is_core ? tr("core down") : tr("memory down");
        case Vote::Nominal: return is_core ? tr("core nominal") : tr("memory nominal");
        case Vote::Up: return is_core ? tr("core up") : tr("memory up");
        case Vote::Hold: return is_core ? tr("core held") : tr("memory held");
        case Vote::Count: break;
    }
    return {};
}

QString PolicyText::action(const Action& action) {
    QStringList parts;
    if (action.blocks != 0) parts << block_change(action.blocks);
    if (action.core == Vote::Up || action.core == Vote::Down) parts << vote(action.core, Clock::Core);
    if (action.memory == Vote::Up || action.memory == Vote::Down) parts << vote(action.memory, Clock::Memory);
    return parts.isEmpty() ? tr("no change") : parts.join(", ");
}

QString PolicyText::cause(Diagnosis diagnosis) {
    switch (diagnosis) {
        case Diagnosis::CacheSensitive:
            return tr(
                "More than a block's worth of warps queue for memory, so a block can go at no loss, and the rest keep "
                "more of the L1.");
        case Diagnosis::ComputeIntensive:
            return tr("More warps are ready than the ALUs can take: the core is the bottleneck, and memory has slack.");
        case Diagnosis::MemoryIntensive:
            return tr("Warps queue for memory: its bandwidth is the bottleneck, and the core has slack.");
        case Diagnosis::Unsaturated:
            return tr("Warps mostly wait for data and nothing is saturated: more warps would hide the wait.");
        case Diagnosis::OutOfWork:
            return tr(
                "This SM has finished, so it votes as a compute-intensive one would, for the rest to finish soon.");
        case Diagnosis::None:
        case Diagnosis::Count: break;
    }
    return {};
}

QString PolicyText::reasoning(Diagnosis diagnosis, Goal goal) {
    const QString aim = goal == Goal::Energy
                            ? tr("Energy mode slows what has slack, which saves power at little cost in time.")
                            : tr("Performance mode speeds up only the bottleneck.");
    return cause(diagnosis) + ' ' + aim;
}

}  // namespace warpglass
