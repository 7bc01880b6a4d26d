#pragma once

#include <QCoreApplication>

#include "app/gui/views/divergence/warp_trace.h"

namespace warpglass {

/// A row of lanes for each line or instruction that the warp runs, gliding past the cursor.
class LanesPane {
    Q_DECLARE_TR_FUNCTIONS(LanesPane)

public:
    LanesPane(const Stage& stage, const WarpTrace& trace) : stage_(stage), trace_(trace) {}

    void draw(Painter& painter, bool by_line) const;
    QString lane_tip(int step_index, int lane) const;

private:
    QString variables_tip(int step_index, int lane) const;
    void draw_numbers(Painter& painter, const Tiling& lanes) const;
    void draw_rows(Painter& painter, const QRectF& room, bool by_line, const Tiling& lanes) const;
    void draw_overview(Painter& painter, const QRectF& strip) const;

    const Stage& stage_;
    const WarpTrace& trace_;
};

}  // namespace warpglass
