#pragma once

#include <QCoreApplication>
#include <QString>

#include "core/simulation/roofline.h"
#include "core/simulation/tuning_advice.h"

namespace warpglass {

/// Words advice on tuning. It states no gain, since only a run can show one.
class AdviceText {
    Q_DECLARE_TR_FUNCTIONS(AdviceText)

public:
    /// A few words, for a headline.
    static QString title(AdviceKind kind);
    /// What the run showed.
    static QString evidence(const Advice& advice);
    static QString remedy(const Advice& advice);
    /// The title, the evidence and the remedy.
    static QString of(const Advice& advice);
    /// What held the run back: the limit that it reached, or latency.
    static QString limit(const Tuning& tuning);
    static QString name(Bottleneck part);
    static QString of(const Roofline& roofline);
};

}  // namespace warpglass
