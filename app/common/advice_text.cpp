#include "app/common/advice_text.h"

#include <cmath>

#include "app/common/qt_text.h"

namespace warpglass {

QString AdviceText::title(AdviceKind kind) {
    switch (kind) {
        case AdviceKind::Uncoalesced: return tr("Uncoalesced access");
        case AdviceKind::BankConflict: return tr("Bank conflict");
        case AdviceKind::Divergence: return tr("Divergence");
        case AdviceKind::PartialWarp: return tr("A warp that is part empty");
        case AdviceKind::Occupancy: return tr("Too few warps");
        case AdviceKind::Tail: return tr("A wave that is part empty");
        case AdviceKind::Spill: return tr("Register spills");
        case AdviceKind::Count: break;
    }
    return {};
}

QString AdviceText::evidence(const Advice& advice) {
    const QString found = brief(advice.found);
    const QString best = brief(advice.best);
    switch (advice.kind) {
        case AdviceKind::Uncoalesced:
            return tr("A request takes %1 sectors, where %2 would hold its bytes.").arg(found, best);
        case AdviceKind::BankConflict:
            return tr("A request takes %1 passes through the banks, where %2 would do.").arg(found, best);
        case AdviceKind::Divergence:
            return tr("This branch splits warps most often, and over the kernel %1 of the lanes work.")
                .arg(percent(advice.found));
        case AdviceKind::PartialWarp: return tr("A block has %1 threads, and takes the lanes of %2.").arg(found, best);
        case AdviceKind::Occupancy:
            return tr("At %1 occupancy the warps mostly wait, and no unit is full.").arg(percent(advice.found));
        case AdviceKind::Tail: return tr("The last wave has %1 blocks, and the GPU holds %2.").arg(found, best);
        case AdviceKind::Spill:
            return tr("Each thread keeps %1 in local memory.").arg(byte_size(std::llround(advice.found)));
        case AdviceKind::Count: break;
    }
    return {};
}

QString AdviceText::remedy(const Advice& advice) {
    switch (advice.kind) {
        case AdviceKind::Uncoalesced:
            return tr("Let neighbouring threads touch neighbouring elements, or pass the data through a shared tile.");
        case AdviceKind::BankConflict:
            return tr("Pad each row of the array by one element, or let the lanes walk along a row.");
        case AdviceKind::Divergence: return tr("Arrange the work so that the threads of one warp go the same way.");
        case AdviceKind::PartialWarp: return tr("Make the block a multiple of 32 threads.");
        case AdviceKind::Occupancy: return tr("Ease what limits occupancy, or give each thread more independent work.");
        case AdviceKind::Tail: return tr("Launch more blocks, or a number that fills whole waves.");
        case AdviceKind::Spill: return tr("Allow it more registers, or keep fewer values at once.");
        case AdviceKind::Count: break;
    }
    return {};
}

QString AdviceText::of(const Advice& advice) {
    return QString("%1. %2 %3").arg(title(advice.kind), evidence(advice), remedy(advice));
}

QString AdviceText::name(Bottleneck part) {
    switch (part) {
        case Bottleneck::Issue: return tr("instruction issue");
        case Bottleneck::Shared: return tr("shared memory");
        case Bottleneck::L1: return tr("the L1 cache");
        case Bottleneck::L2: return tr("the L2 cache");
        case Bottleneck::Dram: return tr("DRAM");
        case Bottleneck::Count: break;
    }
    return {};
}

QString AdviceText::limit(const Tuning& tuning) {
    const QString part = name(tuning.busiest);
    const QString busy = percent(tuning.busy_share);
    if (tuning.has_reached_limit()) return tr("The limit is %1, which is busy %2 of the time.").arg(part, busy);
    return tr("The limit is latency: the busiest part, %1, works only %2 of the time.").arg(part, busy);
}

QString AdviceText::of(const Roofline& roofline) {
    const QString rate =
        tr("%1 of %2 billion %3 operations a second")
            .arg(brief(roofline.operations_per_second / 1e9), brief(roofline.peak_operations_per_second / 1e9),
                 qt(arithmetic_names[roofline.arithmetic]));
    if (roofline.dram_bytes == 0) return tr("%1, with no DRAM traffic").arg(rate);
    return tr("%1; %2 for each DRAM byte, and the ceilings meet at %3")
        .arg(rate, brief(roofline.operations_per_byte(), 2), brief(roofline.ridge()));
}

}  // namespace warpglass
