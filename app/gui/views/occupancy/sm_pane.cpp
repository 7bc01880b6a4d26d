#include <algorithm>

#include "app/common/occupancy_text.h"
#include "app/common/qt_text.h"
#include "app/gui/views/occupancy/panes.h"
#include "app/gui/widgets/terms.h"

namespace warpglass {

void OccupancyPanes::slots(Painter& painter, QRectF room, const Fill& fill,
                           const std::vector<ResidentBlock>& residents) {
    const Architecture& arch = fill.plan().gpu.arch;
    const int count = std::min(arch.warp_slots(), 64);
    const int each = divide_up(count, arch.schedulers);
    const int rows = std::min(each, 4);
    const Tiling groups(room.adjusted(0, 0, 10, 0), arch.schedulers, 1);
    std::vector<QRectF> cells(count);
    for (int scheduler = 0; scheduler < arch.schedulers; ++scheduler) {
        QRectF group = groups.cell(scheduler, 0).adjusted(0, 0, -7, 0);
        const QRectF title = take_top(group, 16, 3);
        painter.text(title,
                     arch.schedulers == 1 ? tr("%1 warp slots, one scheduler").arg(arch.warp_slots())
                                          : tr("Scheduler %1").arg(scheduler),
                     painter.muted());
        painter.explain(title, tr("Each scheduler issues from its own warp slots, at most one instruction a cycle."));
        const Tiling tiling(group, divide_up(each, rows), rows);
        for (int slot = scheduler; slot < count; slot += arch.schedulers) {
            cells[slot] = tiling.cell(slot / arch.schedulers, 3);
            painter.box(cells[slot], painter.colors.well, 4, painter.colors.line);
            painter.explain(cells[slot], tr("Warp slot %1: empty").arg(slot));
        }
    }
    for (const ResidentBlock& resident : residents) {
        const QColor color = Look::block(resident.block_slot);
        const int warps = std::popcount(resident.slots);
        int warp = 0;
        for (const int slot : Bits(resident.slots)) {
            // Warps come from the chip's side one after another, and rise away together.
            const double part =
                eased(resident.is_arriving ? resident.presence * 1.5 - 0.5 * warp / warps : resident.presence);
            const QRectF& home = cells[slot];
            const QRectF away = resident.is_arriving
                                    ? QRectF(QPointF(painter.area.right(), room.center().y()), home.size() * 0.5)
                                    : home.translated(0, -14);
            const QRectF cell = between(away, home, part);
            painter.device.setOpacity(resident.is_arriving ? 1 : part);
            painter.box(cell, resident.is_paused ? painter.colors.well : color, 4, color);
            if (resident.is_paused) painter.hatch(cell, color);
            const TextStyle style{resident.id > 999 ? 10.0 : 12.0,
                                  resident.is_paused ? painter.colors.text : Look::text_color_on(color), true,
                                  Qt::AlignHCenter};
            if (part > 0.8 || !resident.is_arriving) painter.text(cell, QString::number(resident.id), style);
            const int last = std::min((warp + 1) * warp_size, static_cast<int>(resident.launch->block().count())) - 1;
            painter.explain(home, tr("Block %1, warp %2\nThreads %3 to %4, in warp slot %5")
                                          .arg(resident.id)
                                          .arg(warp)
                                          .arg(warp * warp_size)
                                          .arg(last)
                                          .arg(slot) +
                                      (resident.is_paused ? '\n' + Terms::meaning(WarpState::Paused) : ""));
            ++warp;
        }
    }
    painter.device.setOpacity(1);
}

void OccupancyPanes::bar(Painter& painter, QRectF row, Resource resource, const Fill& fill,
                         const std::vector<ResidentBlock>& residents) {
    const Occupancy& occupancy = fill.launch().occupancy;
    const Allocation& own = occupancy.resources[resource];
    const bool limits = occupancy.is_limited_by(resource);
    painter.explain(row, tr("%1: a block needs %2 and takes %3 of %4\n%5")
                             .arg(OccupancyText::name(resource), grouped(own.needed), grouped(own.granted),
                                  grouped(own.capacity), Terms::meaning(resource)));
    painter.text(take_left(row, 104), OccupancyText::name(resource), {13, {}, limits});
    painter.text(take_right(row, 54), own.limit ? tr("fits %1").arg(*own.limit) : tr("no limit"),
                 {13, limits ? painter.colors.danger : painter.colors.muted, limits, Qt::AlignRight});
    const QRectF track = row.adjusted(0, 0, -row.width() * 0.13, 0);
    const double scale = share(track.width(), own.capacity);
    painter.box(track, painter.colors.well, 3, painter.colors.line);

    double x = track.left();
    for (const ResidentBlock& resident : residents) {
        const Allocation& taken = resident.launch->occupancy.resources[resource];
        const double grown = scale * eased(resident.presence);
        const QRectF granted(x, track.top(), static_cast<double>(taken.granted) * grown, track.height());
        const QRectF used(x, track.top(), static_cast<double>(taken.needed) * grown, track.height());
        painter.hatch({used.topRight(), granted.bottomRight()}, painter.colors.muted);
        painter.box(used.adjusted(0, 0, used.width() > 3 && taken.needed == taken.granted ? -1 : 0, 0),
                    Look::block(resident.block_slot), 0);
        if (used.width() > 34)
            painter.text(used, QString::number(resident.id),
                         {11, Look::text_color_on(Look::block(resident.block_slot)), false, Qt::AlignHCenter});
        x = granted.right();
    }
    const double fullness = limits ? fill.fullness(residents) : 0;
    if (fullness == 0) return;
    const QRectF refused(x, track.top(), std::min(static_cast<double>(own.granted) * scale, row.right() - x),
                         track.height());
    painter.device.setOpacity(fullness);
    painter.outline(refused, painter.colors.danger, 3, 1.5, Qt::DashLine);
    if (refused.width() > 34) painter.text(refused, tr("next"), {11, painter.colors.danger, false, Qt::AlignHCenter});
    painter.device.setOpacity(1);
    painter.explain(refused, refused.right() > track.right()
                                 ? tr("The next block does not fit.")
                                 : tr("The next block does not fit: each scheduler has its own "
                                      "share of the registers, and no share has room."));
}

void OccupancyPanes::sm(Painter& painter, QRectF room, const Fill& fill) {
    const std::vector<ResidentBlock> residents = fill.residents(fill.sm());
    const int bars = fill.launch().occupancy.resources[Resource::Barriers].limit ? 5 : 4;
    const double pitch = std::min(room.height() * 0.46 / bars, 44.0);
    QRectF lower = take_bottom(room, pitch * bars - 6, 8);
    for (int i = 0; i < bars; ++i)
        bar(painter, take_top(lower, pitch - 7, 7), static_cast<Resource>(i), fill, residents);
    slots(painter, room, fill, residents);
}

}  // namespace warpglass
