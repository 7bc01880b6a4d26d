#include "app/gui/views/memory/links_picture.h"

#include <algorithm>

#include "app/common/qt_text.h"
#include "app/gui/views/memory/memory_text.h"
#include "app/gui/widgets/glossary.h"

namespace warpglass {
namespace {

constexpr double label_height = 17;
constexpr double least_box_width = 34;
constexpr std::array chain{Link::SmToL1, Link::L1ToL2, Link::L2ToDram};

/// Two or three digits, as a glance needs.
QString rounded_size(std::int64_t bytes) {
    if (bytes < 1024) return byte_size(bytes);
    return QLocale().formattedDataSize(bytes, bytes < 10 << 20 && bytes >= 1 << 20 ? 1 : 0);
}

}  // namespace

void LinksPicture::draw_link(Painter& painter, const QRectF& place, const LinkUse& use, double bytes_per_pixel,
                             bool is_busiest) {
    const auto band = [&](std::int64_t bytes, double part_down, const QColor& color) {
        if (bytes == 0) return;
        const double thickness = std::max(2.0, share(bytes, bytes_per_pixel));
        painter.box({place.left(), place.top() + place.height() * part_down - thickness / 2, place.width(), thickness},
                    color, 0);
    };
    band(use.read_bytes, 0.26, Look::series(4));
    band(use.written_bytes, 0.74, Look::series(1));
    const TextStyle style{.size = place.width() < 36 ? 11.0 : 12.0, .is_bold = is_busiest, .align = Qt::AlignHCenter};
    const QRectF above(place.left() - 22, place.top() - label_height, place.width() + 44, label_height);
    painter.text(above, "‹ " + rounded_size(use.read_bytes), style);
    painter.text(above.translated(0, place.height() + label_height), rounded_size(use.written_bytes) + " ›", style);
    painter.explain(place,
                    tr("Read: %1. Written: %2.\nBusy for %3 of the run.")
                        .arg(byte_size(use.read_bytes), byte_size(use.written_bytes), percent(use.share_of_limit)));
}

void LinksPicture::draw(Painter& painter, const Run& run) {
    const EnumArray<Link, LinkUse> links = link_use(run);
    QRectF room = painter.area;
    painter.paragraph(take_bottom(room, room.width() < 330 ? 30 : 17, 2), MemoryText::busiest_link(run),
                      painter.muted());
    room.adjust(0, label_height, 0, -label_height);
    if (room.isEmpty()) return;

    std::int64_t most_bytes = 1;
    for (const Link link : chain)
        most_bytes = std::max({most_bytes, links[link].read_bytes, links[link].written_bytes});
    const double bytes_per_pixel = share(most_bytes, room.height() * 0.4);
    const double box_width = std::min(std::max(room.width() * 0.14, least_box_width), room.width() / 4);
    const double link_width = (room.width() - 4 * box_width) / count_of(chain);
    const auto box = [&](const QString& name, const QString& tip) {
        const QRectF place = take_left(room, box_width);
        painter.box(place, painter.colors.well, 7, painter.colors.line);
        painter.text(place, name, {.size = box_width > 50 ? 14.0 : 10.0, .is_bold = true, .align = Qt::AlignHCenter});
        painter.explain(place, tip);
    };
    const auto band = [&](Link link) {
        draw_link(painter, take_left(room, link_width), links[link], bytes_per_pixel, link == busiest(links));
    };
    const LinkUse& shared = links[Link::SmToShared];
    box(tr("SMs"),
        tr("Shared memory lies in the SMs\nRead: %1. Written: %2. Busy for %3 of the run.")
            .arg(byte_size(shared.read_bytes), byte_size(shared.written_bytes), percent(shared.share_of_limit)));
    band(Link::SmToL1);
    box(tr("L1"), Glossary::tip("l1"));
    band(Link::L1ToL2);
    box(tr("L2"), Glossary::tip("l2"));
    band(Link::L2ToDram);
    box(tr("DRAM"), Glossary::tip("dram"));
}

}  // namespace warpglass
