#include <algorithm>

#include "app/common/occupancy_text.h"
#include "app/common/qt_text.h"
#include "app/gui/views/occupancy/panes.h"

namespace warpglass {

void OccupancyPanes::chip(Painter& painter, const Fill& fill, Runner& runner) {
    const Plan& plan = fill.plan();
    const int sms = plan.gpu.timing.sms;
    const std::int64_t total = total_blocks(plan);
    const std::int64_t started = fill.blocks_started();
    const Waves passes = waves(total, fill.launch().block_limit, sms);
    QRectF room = painter.card(tr("Chip: %1 SMs").arg(sms));
    if (passes.blocks_per_wave > 0) {
        const std::int64_t wave = std::max<std::int64_t>(1, divide_up(started, passes.blocks_per_wave));
        painter.caption(passes.count < 1 ? tr("less than one wave")
                                         : tr("wave %1, of %2 in all").arg(wave).arg(brief(passes.count)));
        painter.explain({0, 0, painter.area.width(), 32}, OccupancyText::waves(passes));
    }

    constexpr int queue_cells = 24;
    const Tiling queue(take_bottom(room, 20, 2).adjusted(0, 0, 3, 3), queue_cells, 1);
    painter.text(take_bottom(room, 20, 2),
                 started < total ? tr("Blocks waiting: %1").arg(grouped(total - started)) : tr("No blocks are waiting"),
                 painter.muted(13));
    for (int i = 0; i < queue_cells; ++i)
        painter.box(queue.cell(i, 3), i < total - started ? painter.colors.lanes_together : painter.colors.well, 2);

    const Tiling tiling(room.adjusted(0, 0, 4, 0), sms, room.width() / room.height());
    const bool is_roomy = tiling.size.width() > 50;
    std::vector<std::pair<QRectF, ResidentBlock>> flying;
    for (int sm = 0; sm < sms; ++sm) {
        QRectF cell = tiling.cell(sm, is_roomy ? 6 : 3);
        painter.box(cell, is_roomy ? painter.colors.well : painter.colors.line, is_roomy ? 5 : 0,
                    is_roomy ? painter.colors.line : QColor());
        if (sm == fill.sm()) painter.outline(cell.adjusted(-0.5, -0.5, 0.5, 0.5), painter.colors.text, 3);
        const std::vector<ResidentBlock> residents = fill.residents(sm);
        painter.spot({cell,
                      [sm, count = residents.size()](QPointF) {
                          return tr("SM %1\nResident blocks: %2. Click to enlarge it.").arg(sm).arg(count);
                      },
                      [&runner, sm](QPointF) { runner.show_sm(sm); }});
        const double inset = is_roomy ? 4 : 1.5;
        cell.adjust(inset, inset, -inset, -inset);
        if (is_roomy) painter.text(take_top(cell, 13, 1), tr("SM %1").arg(sm), painter.muted(11));
        const double per_slot = cell.height() / std::min(plan.gpu.arch.warp_slots(), 64);
        for (const ResidentBlock& resident : residents) {
            const double height = per_slot * std::popcount(resident.slots);
            const QRectF band(cell.left(), cell.top() + per_slot * std::countr_zero(resident.slots), cell.width(),
                              height > 5 ? height - 1 : height);
            // Blocks that start in one cycle leave the queue one after another, so that each can be seen.
            const double flown = eased(resident.presence * 1.6 - 0.6 * sm / sms);
            if (resident.is_arriving && flown == 0) continue;
            flying.emplace_back(resident.is_arriving ? between(queue.cell(sm % queue_cells, 6), band, flown) : band,
                                resident);
        }
    }
    for (const auto& [band, resident] : flying) {
        const QColor color = Look::block(resident.block_slot);
        painter.device.setOpacity(resident.is_arriving ? 1 : eased(resident.presence));
        resident.is_paused ? painter.hatch(band, color) : painter.box(band, color, 0);
        if (band.height() >= 9 && band.width() > 40)
            painter.text(band, QString::number(resident.id), {9, Look::text_color_on(color), true, Qt::AlignHCenter});
    }
    painter.device.setOpacity(1);
}

}  // namespace warpglass
