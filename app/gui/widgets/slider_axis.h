#pragma once

#include <algorithm>

#include "app/common/occupancy_text.h"
#include "app/common/qt_text.h"
#include "app/gui/widgets/plot.h"

/// One of the three sliders as the axis of a plot.
namespace warpglass {

inline double plotted(Axis axis, int value) { return axis == Axis::SharedMemory ? value / 1024.0 : value; }

/// What the slider snaps to.
inline int slider_step(Axis axis) {
    if (axis == Axis::Threads) return warp_size;
    return axis == Axis::SharedMemory ? 1024 : 1;
}

inline int slider_value_at(const Architecture& arch, Axis axis, double coordinate) {
    const int step = slider_step(axis);
    const Range range = range_of(arch, axis);
    const int snapped = qRound(coordinate / plotted(axis, step)) * step;
    return std::min(std::max(snapped, range.least > 0 ? step : 0), range.most);
}

inline PlotAxis slider_axis(const Architecture& arch, Axis axis) {
    const double most = std::max(1.0, plotted(axis, range_of(arch, axis).most));
    const double middle = std::round(most / 2);
    return {OccupancyText::name(axis), 0, most, {{0, "0"}, {middle, brief(middle)}, {most, brief(most)}}};
}

}  // namespace warpglass
