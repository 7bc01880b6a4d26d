#pragma once

#include <QCoreApplication>

#include "app/gui/widgets/plot.h"
#include "core/simulation/roofline.h"

namespace warpglass {

class RooflineChart {
    Q_DECLARE_TR_FUNCTIONS(RooflineChart)

public:
    /// The GPU's two limits with the run under them, and the other run of a comparison if there is one.
    /// A narrow chart has fewer words and ticks.
    static Chart of(const Look& look, const Run& run, const Run* other, bool is_narrow = false);
    /// What is counted, and in which unit.
    static QString caption(const Roofline& roofline);
};

}  // namespace warpglass
