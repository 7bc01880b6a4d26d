#pragma once

#include <QCoreApplication>

#include "app/gui/widgets/painter.h"
#include "core/trace/queries.h"

namespace warpglass {

/// The bytes over each link between the SMs and DRAM, as bands whose thickness is their amount.
class LinksPicture {
    Q_DECLARE_TR_FUNCTIONS(LinksPicture)

public:
    static void draw(Painter& painter, const Run& run);

private:
    static void draw_link(Painter& painter, const QRectF& place, const LinkUse& use, double bytes_per_pixel,
                          bool is_busiest);
};

}  // namespace warpglass
