#include "app/common/estimate_text.h"

#include <QStringList>

#include "app/common/qt_text.h"

namespace warpglass {

QString EstimateText::of(Doubt doubt) {
    switch (doubt) {
        case Doubt::SeveralLaunches:
            return tr("Each launch was estimated alone, on its first data, and the times were added.");
        case Doubt::Policy: return tr("A policy's decisions depend on the length of the run.");
        case Doubt::CommonAtomics:
            return tr("Blocks queue on the same addresses, and the model ran too few of them at once.");
        case Doubt::BlocksSignal: return tr("Blocks read what others write, and most of those others never ran.");
        case Doubt::LongBlocks: return tr("The blocks are too long for a model of the usual size.");
        case Doubt::UnevenBlocks: return tr("Blocks differ widely in their work.");
        case Doubt::NearlyFitsL2: return tr("The data that blocks share is about as large as the L2 cache.");
    }
    return {};
}

QString EstimateText::note(const Estimate& estimate) {
    QStringList sentences{
        tr("Estimated from a scale model, which timed %1 of %2 blocks on %3 SMs.")
            .arg(grouped(estimate.timed_blocks), grouped(estimate.blocks), grouped(estimate.model_sms))};
    if (estimate.doubts.empty()) {
        sentences << tr("The manual gives its error against full runs, in docs/estimates.md.");
    } else {
        sentences << tr("Don't trust it far.");
    }
    for (const Doubt doubt : estimate.doubts) sentences << of(doubt);
    return sentences.join(' ');
}

}  // namespace warpglass
