#pragma once

#include <QCoreApplication>

#include "app/gui/views/occupancy/fill.h"

namespace warpglass {

/// One SM, large: its warp slots by scheduler, and a bar per resource. Made anew for each frame.
class SmPane {
    Q_DECLARE_TR_FUNCTIONS(SmPane)

public:
    SmPane(Painter& painter, const Fill& fill)
        : painter_(painter), fill_(fill), residents_(fill.residents(fill.sm())) {}

    void draw();

private:
    /// Draws the empty slots, and returns where each is.
    std::vector<QRectF> draw_slots(const QRectF& room);
    void draw_warps(const ResidentBlock& block, const std::vector<QRectF>& slots, QPointF entrance);
    void draw_bar(QRectF row, Resource resource);
    void draw_refused_block(const QRectF& place, const QRectF& track);
    static QString warp_tip(const ResidentBlock& block, int warp, int slot);

    Painter& painter_;
    const Fill& fill_;
    std::vector<ResidentBlock> residents_;
};

}  // namespace warpglass
