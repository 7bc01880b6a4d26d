#pragma once

#include <QCoreApplication>

#include "app/gui/views/divergence/warp_trace.h"
#include "app/gui/widgets/pane_card.h"
#include "app/gui/widgets/table.h"
#include "core/trace/control_graph.h"

namespace warpglass {

/// Where the warp's lanes are, as a reconvergence stack or as program counters.
class PathsPane : public PaneCard {
    Q_DECLARE_TR_FUNCTIONS(PathsPane)

public:
    PathsPane(const Stage& stage, const WarpTrace& trace);

    /// The run has changed.
    void refresh();
    void follow_cursor();

private:
    PathsPane(const Stage& stage, const WarpTrace& trace, Table* table);

    void show_stack();
    void show_program_counters();
    Cell lanes_cell(LaneMask lanes, const QString& tip) const;
    static QString name(LaneState state);

    const Stage& stage_;
    const WarpTrace& trace_;
    Table* table_;
    int shown_step_ = -1;
};

}  // namespace warpglass
