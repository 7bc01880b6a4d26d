#pragma once

#include <functional>
#include <vector>

namespace warpglass {

/// A view's steps laid over the run. Position k is the end of step k, and a fraction is a step under way.
struct Timeline {
    std::vector<double> marks;  ///< The cycle at each whole position, from 0. Empty when a step is a cycle.
    double cycles = 0;          ///< The length, when a step is a cycle.
    double steps_per_second = 2;
    /// The next position worth stopping at; unset for the next step.
    std::function<double(double)> next_event;
    /// How much faster to pass this position, where nothing happens.
    std::function<double(double)> haste;

    double length() const { return marks.empty() ? cycles : static_cast<double>(marks.size() - 1); }
    double cycle_at(double position) const;
    double position_of(double cycle) const;
};

}  // namespace warpglass
