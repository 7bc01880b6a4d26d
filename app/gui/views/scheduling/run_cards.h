#pragma once

#include <QCoreApplication>

#include "app/gui/views/view.h"
#include "core/trace/queries.h"

namespace warpglass {

struct WarpCounts {
    int active = 0;
    int eligible = 0;  ///< The issued ones included.
    int issued = 0;
};

/// The small pictures under the timeline.
class RunCards {
    Q_DECLARE_TR_FUNCTIONS(RunCards)

public:
    /// `counts` is unset while the cycle is not in the log.
    static void draw_counts(Painter& painter, const std::optional<WarpCounts>& counts, int most_warps);
    static void draw_breakdown(Painter& painter, const Summary& summary);
};

}  // namespace warpglass
