#pragma once

#include <QCoreApplication>

#include "app/gui/views/view.h"

namespace warpglass {

/// One load or store of the followed warp, with its lanes mapped onto cache lines or banks.
class AccessPane {
    Q_DECLARE_TR_FUNCTIONS(AccessPane)

public:
    static void draw(Painter& painter, const Stage& stage);

private:
    static QString draw_lines(Painter& painter, const QRectF& room, const Access& access,
                              std::array<QPointF, warp_size>& targets);
    static QString draw_banks(Painter& painter, const QRectF& room, const Access& access, bool is_atomic,
                              std::array<QPointF, warp_size>& targets);
};

}  // namespace warpglass
