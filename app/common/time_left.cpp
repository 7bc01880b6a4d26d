#include "app/common/time_left.h"

#include <algorithm>
#include <cmath>

#include "app/common/qt_text.h"

namespace warpglass {

std::optional<double> seconds_left(double share_done, double seconds_spent) {
    constexpr double shortest_sample = 1;
    if (share_done <= 0 || seconds_spent < shortest_sample) return std::nullopt;
    return std::max(0.0, seconds_spent * (1 - share_done) / share_done);
}

QString ProgressText::duration(double seconds) {
    constexpr double minute = 60;
    constexpr double hour = 60 * minute;
    if (seconds < 1.5 * minute) return tr("%1 s").arg(brief(std::ceil(seconds)));
    if (seconds < 1.5 * hour) return tr("%1 min").arg(brief(seconds / minute, 0));
    return tr("%1 h").arg(brief(seconds / hour));
}

QString ProgressText::of(double share_done, double seconds_spent) {
    const std::optional<double> left = seconds_left(share_done, seconds_spent);
    if (!left) return tr("%1 so far").arg(duration(seconds_spent));
    return tr("%1, about %2 left").arg(percent(std::floor(share_done * 100) / 100), duration(*left));
}

}  // namespace warpglass
