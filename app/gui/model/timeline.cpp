#include "app/gui/model/timeline.h"

#include <algorithm>
#include <cmath>

namespace warpglass {

double Timeline::cycle_at(double position) const {
    position = std::clamp(position, 0.0, length());
    if (marks.empty()) return position;
    const auto step = static_cast<std::size_t>(std::ceil(position));
    return step == 0 ? marks.front() : std::lerp(marks[step], marks[step - 1], std::ceil(position) - position);
}

double Timeline::position_of(double cycle) const {
    if (marks.empty()) return std::clamp(cycle, 0.0, cycles);
    const auto after = std::ranges::upper_bound(marks, cycle);
    if (after == marks.begin()) return 0;
    if (after == marks.end()) return length();
    return static_cast<double>(after - marks.begin()) - (*after - cycle) / (*after - *(after - 1));
}

}  // namespace warpglass
