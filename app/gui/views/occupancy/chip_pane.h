#pragma once

#include <QCoreApplication>

#include "app/gui/views/occupancy/fill.h"

namespace warpglass {

/// Every SM with its blocks, and the queue of those that wait. Made anew for each frame.
class ChipPane {
    Q_DECLARE_TR_FUNCTIONS(ChipPane)

public:
    ChipPane(Painter& painter, const Fill& fill, const Stage& stage) : painter_(painter), fill_(fill), stage_(stage) {}

    void draw();
    /// Which wave is under way.
    static QString wave_label(const Fill& fill);

private:
    struct Band {
        QRectF place;
        ResidentBlock block;
    };

    void draw_queue(const QRectF& label, const Tiling& queue);
    /// Returns the room for its blocks.
    QRectF draw_sm(const Tiling& sms, int sm);
    /// `source` is where an arriving block flies from.
    void place_bands(int sm, const QRectF& room, const QRectF& source);
    void draw_band(const Band& band);

    Painter& painter_;
    const Fill& fill_;
    const Stage& stage_;
    std::vector<Band> bands_;
};

}  // namespace warpglass
