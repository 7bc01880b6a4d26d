#pragma once

#include <QCoreApplication>
#include <QStringList>

#include "core/gpu/gpu.h"
#include "core/occupancy/advice.h"
#include "core/occupancy/staircase.h"
#include "core/occupancy/steps.h"

namespace warpglass {

/// Occupancy in words, for the window and the command line alike.
class OccupancyText {
    Q_DECLARE_TR_FUNCTIONS(OccupancyText)

public:
    static QString name(Resource resource);
    static QString name(Axis axis);
    static QString name(const Gpu& gpu);
    static QString value(Axis axis, int value);

    static QString headline(const Occupancy& occupancy);
    /// What fills the SM, and what would let more in.
    static QString explanation(const Architecture& arch, const Demand& demand);
    static QString step(const Step& step);
    /// How far one slider can move before occupancy changes.
    static QString headroom(const Architecture& arch, const Demand& demand, Axis axis);
    static QString waves(const Waves& waves);
    static QString opt_in_note();
    /// Source code to copy.
    static QString launch_lines(const QString& kernel, const Demand& demand, const Occupancy& occupancy, Dim3 grid);

private:
    static QString remedy(const Architecture& arch, const Demand& demand, const Occupancy& occupancy);
};

}  // namespace warpglass
