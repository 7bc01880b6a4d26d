#pragma once

#include <QCoreApplication>

#include "core/trace/preemption.h"

namespace warpglass {

/// Words for an urgent launch, and for other ways to form warps.
class WhatIfText {
    Q_DECLARE_TR_FUNCTIONS(WhatIfText)

public:
    static QString name(Preemption way);
    static QString name(WarpFormation formation);
    /// Empty when warps are formed as on a GPU.
    static QString warning(WarpFormation formation);
    static QString moment(PreemptionPhase phase);
    static QString of(const PreemptionCost& cost);
};

}  // namespace warpglass
