#pragma once

#include <QCoreApplication>

#include "app/gui/views/view.h"
#include "app/gui/widgets/plot.h"

namespace warpglass {

/// For a kernel with a knob named `ways`: its time at each setting.
class WaysPlot : public Plot {
    Q_DECLARE_TR_FUNCTIONS(WaysPlot)

public:
    WaysPlot(Stage& stage, Batch<double>& times);

    /// Hides it for a launch with no such knob.
    void show_launch(const Scenario& scenario, int index);
    void show_times();

private:
    Stage& stage_;
    Batch<double>& times_;
    Knob knob_;
};

}  // namespace warpglass
