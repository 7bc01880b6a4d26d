#include "app/common/what_if_text.h"

#include "app/common/qt_text.h"

namespace warpglass {

QString WhatIfText::name(Preemption way) {
    switch (way) {
        case Preemption::Drain: return tr("Wait for blocks to end");
        case Preemption::Save: return tr("Save and restore blocks");
        case Preemption::Count: break;
    }
    return {};
}

QString WhatIfText::name(WarpFormation formation) {
    switch (formation) {
        case WarpFormation::InOrder: return tr("In order, as on a GPU");
        case WarpFormation::EvenFirst: return tr("Even threads first");
        case WarpFormation::ByColumn: return tr("Down the columns");
        case WarpFormation::Count: break;
    }
    return {};
}

QString WhatIfText::warning(WarpFormation formation) {
    if (formation == WarpFormation::InOrder) return {};
    return tr("A what-if: no GPU forms warps this way (%1).").arg(name(formation));
}

QString WhatIfText::moment(PreemptionPhase phase) {
    switch (phase) {
        case PreemptionPhase::NotArrived: return tr("The urgent kernel has not arrived yet");
        case PreemptionPhase::Draining: return tr("The urgent kernel waits for a block to end");
        case PreemptionPhase::Saving: return tr("The blocks are stopped, and are being saved");
        case PreemptionPhase::UrgentRuns: return tr("The urgent kernel runs");
        case PreemptionPhase::Restoring: return tr("The saved blocks are being restored");
        case PreemptionPhase::Over: return tr("The urgent kernel is done");
    }
    return {};
}

QString WhatIfText::of(const PreemptionCost& cost) {
    const QString wait = tr("The urgent kernel starts %1 µs after it arrives, and is done after %2 µs.")
                             .arg(brief(cost.wait_us, 2), brief(cost.latency_us, 2));
    if (cost.saved_blocks == 0) return wait + ' ' + tr("Nothing is saved.");
    return wait + ' ' +
           tr("%1 of registers and shared memory are saved in %2 µs, and restored in %3 µs.")
               .arg(byte_size(cost.saved_bytes), brief(cost.save_us, 2), brief(cost.restore_us, 2));
}

}  // namespace warpglass
