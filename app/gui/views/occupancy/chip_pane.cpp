#include <algorithm>

#include "app/common/occupancy_text.h"
#include "app/common/qt_text.h"
#include "app/gui/views/occupancy/panes.h"

namespace warpglass {

void OccupancyPanes::chip(Ink& ink, const Fill& fill, Runner& runner) {
    const Plan& plan = fill.plan();
    const int sms = plan.gpu.timing.sms;
    const std::int64_t total = total_blocks(plan);
    const std::int64_t started = fill.blocks_started();
    const Waves passes = waves(total, fill.launch().block_limit, sms);
    QRectF room = ink.card(tr("Chip: %1 SMs").arg(sms));
    if (passes.blocks_per_wave > 0) {
        const std::int64_t wave = std::max<std::int64_t>(1, divide_up(started, passes.blocks_per_wave));
        ink.caption(passes.count < 1 ? tr("less than one wave")
                                     : tr("wave %1, of %2 in all").arg(wave).arg(brief(passes.count)));
        ink.explain({0, 0, ink.area.width(), 32}, OccupancyText::waves(passes));
    }

    constexpr int queue_cells = 24;
    const Tiling queue(take_bottom(room, 20, 2).adjusted(0, 0, 3, 3), queue_cells, 1);
    ink.text(take_bottom(room, 20, 2),
             started < total ? tr("Blocks waiting: %1").arg(grouped(total - started)) : tr("No blocks are waiting"),
             ink.muted(13));
    for (int i = 0; i < queue_cells; ++i)
        ink.box(queue.cell(i, 3), i < total - started ? ink.colors.lanes_together : ink.colors.well, 2);

    const Tiling tiling(room.adjusted(0, 0, 4, 0), sms, room.width() / room.height());
    const bool is_roomy = tiling.size.width() > 50;
    std::vector<std::pair<QRectF, Tenant>> flying;
    for (int sm = 0; sm < sms; ++sm) {
        QRectF cell = tiling.cell(sm, is_roomy ? 6 : 3);
        ink.box(cell, is_roomy ? ink.colors.well : ink.colors.line, is_roomy ? 5 : 0,
                is_roomy ? ink.colors.line : QColor());
        if (sm == fill.sm()) ink.outline(cell.adjusted(-0.5, -0.5, 0.5, 0.5), ink.colors.text, 3);
        const std::vector<Tenant> tenants = fill.tenants(sm);
        ink.spot({cell,
                  [sm, count = tenants.size()](QPointF) {
                      return tr("SM %1\nResident blocks: %2. Click to enlarge it.").arg(sm).arg(count);
                  },
                  [&runner, sm](QPointF) { runner.show_sm(sm); }});
        const double inset = is_roomy ? 4 : 1.5;
        cell.adjust(inset, inset, -inset, -inset);
        if (is_roomy) ink.text(take_top(cell, 13, 1), tr("SM %1").arg(sm), ink.muted(11));
        const double per_slot = cell.height() / std::min(plan.gpu.arch.warp_slots(), 64);
        for (const Tenant& tenant : tenants) {
            const double height = per_slot * std::popcount(tenant.slots);
            const QRectF band(cell.left(), cell.top() + per_slot * std::countr_zero(tenant.slots), cell.width(),
                              height > 5 ? height - 1 : height);
            // Blocks that start in one cycle leave the queue one after another, so that each can be seen.
            const double flown = eased(tenant.presence * 1.6 - 0.6 * sm / sms);
            if (tenant.is_arriving && flown == 0) continue;
            flying.emplace_back(tenant.is_arriving ? between(queue.cell(sm % queue_cells, 6), band, flown) : band,
                                tenant);
        }
    }
    for (const auto& [band, tenant] : flying) {
        const QColor color = Look::block(tenant.seat);
        ink.painter.setOpacity(tenant.is_arriving ? 1 : eased(tenant.presence));
        tenant.is_paused ? ink.hatch(band, color) : ink.box(band, color, 0);
        if (band.height() >= 9 && band.width() > 40)
            ink.text(band, QString::number(tenant.id), {9, Look::ink_on(color), true, Qt::AlignHCenter});
    }
    ink.painter.setOpacity(1);
}

}  // namespace warpglass
