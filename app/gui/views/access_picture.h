#pragma once

#include <QCoreApplication>

#include "app/gui/widgets/painter.h"
#include "core/trace/access_shape.h"

namespace warpglass {

/// One load or store of a warp: its lanes above, and the sectors or banks that they fall on below.
class AccessPicture {
    Q_DECLARE_TR_FUNCTIONS(AccessPicture)

public:
    AccessPicture(const ptx::Kernel& kernel, const WarpStep& step);

    void draw(Painter& painter, QRectF room) const;
    /// What it costs, in figures.
    QString verdict() const;

private:
    /// Where each lane's wire ends.
    using Targets = std::array<QPointF, warp_size>;

    Targets draw_sectors(Painter& painter, const QRectF& room) const;
    Targets draw_banks(Painter& painter, const QRectF& room) const;

    const Access& access_;
    bool is_shared_;
    SectorShape sectors_;
    BankShape banks_;
};

/// For bytes that are moved and not used, and for passes that a bank repeats.
QColor waste_color(const Look& look);

}  // namespace warpglass
