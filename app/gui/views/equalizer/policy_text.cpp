#include "app/gui/views/equalizer/policy_text.h"

#include "app/common/qt_text.h"

namespace warpglass {

QString PolicyText::name(Diagnosis diagnosis) {
    return QStringList{tr("cache-sensitive"), tr("compute-intensive"), tr("memory-intensive"),
                       tr("unsaturated"),     tr("out of work"),       tr("no rule")}[static_cast<int>(diagnosis)];
}

QString PolicyText::rule(Diagnosis diagnosis, const EqualizerSettings& settings, int warps_per_block,
                         const SmEpoch* sm) {
    if (diagnosis >= Diagnosis::OutOfWork)
        return diagnosis == Diagnosis::None ? tr("No rule holds") : tr("No active warps");
    if (diagnosis == Diagnosis::Unsaturated && sm == nullptr)
        return tr("Waiting > %1 of active").arg(percent(settings.waiting_share));
    const bool reads_waiting = diagnosis == Diagnosis::Unsaturated ||
                               (diagnosis == Diagnosis::CacheSensitive && settings.counts_waiting_as_queued != 0);
    const QString counter = reads_waiting                              ? tr("Waiting")
                            : diagnosis == Diagnosis::ComputeIntensive ? tr("Ready for ALU")
                                                                       : tr("Ready for memory");
    const RuleTest test =
        rule_test(diagnosis, sm == nullptr ? WarpCounters{} : sm->counters, warps_per_block, settings);
    return counter + (sm == nullptr ? QString() : ' ' + decimal(test.value, 1)) + " > " + brief(test.threshold);
}

QString PolicyText::rule(DynctaRule rule, const DynctaSettings& settings) {
    return QStringList{
        tr("Idle cycles ≥ %1").arg(settings.idle_threshold), tr("Memory delay < %1").arg(settings.low_memory_threshold),
        tr("Memory delay ≥ %1").arg(settings.high_memory_threshold), tr("No rule holds")}[static_cast<int>(rule)];
}

QString PolicyText::finding(const SmEpoch& sm, Policy policy) {
    if (policy == Policy::Dyncta) {
        return QStringList{tr("The SM stands idle"), tr("Memory keeps up"), tr("Memory holds the SM up"),
                           tr("Memory delay is moderate")}[static_cast<int>(sm.rule)];
    }
    return QStringList{tr("Too many warps queue for memory"), tr("Warps queue for the ALU"),
                       tr("Memory bandwidth is the limit"),   tr("Warps wait on data, and no unit is full"),
                       tr("The SM is out of work"),           tr("No rule holds")}[static_cast<int>(sm.diagnosis)];
}

QString PolicyText::block_change(int blocks) {
    return QStringList{tr("a block fewer"), tr("same blocks"), tr("a block more")}[blocks + 1];
}

QString PolicyText::vote(Vote vote, bool is_core) {
    const QStringList core{tr("core down"), tr("core nominal"), tr("core up"), tr("core held")};
    const QStringList memory{tr("memory down"), tr("memory nominal"), tr("memory up"), tr("memory held")};
    return (is_core ? core : memory)[static_cast<int>(vote)];
}

QString PolicyText::action(const Action& action) {
    QStringList parts;
    if (action.blocks != 0) parts << block_change(action.blocks);
    if (action.core == Vote::Up || action.core == Vote::Down) parts << vote(action.core, true);
    if (action.memory == Vote::Up || action.memory == Vote::Down) parts << vote(action.memory, false);
    return parts.isEmpty() ? tr("no change") : parts.join(", ");
}

QString PolicyText::reasoning(Diagnosis diagnosis, Goal goal) {
    const QStringList causes{
        tr("More than a block's worth of warps queue for memory, so a block can go at no loss, and the rest keep more "
           "of the L1."),
        tr("More warps are ready than the ALUs can take: the core is the bottleneck, and memory has slack."),
        tr("Warps queue for memory: its bandwidth is the bottleneck, and the core has slack."),
        tr("Warps mostly wait for data and nothing is saturated: more warps would hide the wait."),
        tr("This SM has finished, so it votes as a compute-intensive one would, for the rest to finish soon."),
        {}};
    const QString aim = goal == Goal::Energy
                            ? tr("Energy mode slows what has slack, which saves power at little cost in time.")
                            : tr("Performance mode speeds up only the bottleneck.");
    return causes[static_cast<int>(diagnosis)] + ' ' + aim;
}

}  // namespace warpglass
