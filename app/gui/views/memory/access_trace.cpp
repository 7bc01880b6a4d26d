#include "app/gui/views/memory/access_trace.h"

#include "core/trace/access_shape.h"

namespace warpglass {

void AccessTrace::refresh() {
    if (log_ == stage_.snapshot().warp_log) return;
    log_ = stage_.snapshot().warp_log;
    steps_.clear();
    worst_ = 0;
    if (!exists()) return;
    steps_ = access_steps(*log_);
    double most_waste = 0;
    for (int i = 0; i < count(); ++i) {
        const double waste = waste_factor(kernel(), at(i));
        if (waste <= most_waste) continue;
        most_waste = waste;
        worst_ = i;
    }
}

}  // namespace warpglass
