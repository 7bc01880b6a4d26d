#include "app/gui/views/occupancy/chip_pane.h"

#include <algorithm>

#include "app/common/qt_text.h"
#include "core/support/limits.h"

namespace warpglass {
namespace {

constexpr int queue_cells = 24;

}  // namespace

QString ChipPane::wave_label(const Fill& fill) {
    const Waves passes = fill.waves();
    if (passes.blocks_per_wave == 0) return {};
    if (passes.count < 1) return tr("less than one wave");
    const std::int64_t wave = std::max<std::int64_t>(1, divide_up(fill.blocks_started(), passes.blocks_per_wave));
    return tr("wave %1, of %2 in all").arg(wave).arg(brief(passes.count));
}

void ChipPane::draw() {
    QRectF room = painter_.area.adjusted(2, 2, 0, 0);
    const Tiling queue(take_bottom(room, 20, 2).adjusted(0, 0, 3, 3), queue_cells, 1);
    draw_queue(take_bottom(room, 20, 2), queue);
    if (room.isEmpty()) return;

    const int count = fill_.plan().gpu.timing.sms;
    const Tiling sms(room.adjusted(0, 0, 1, 0), count, room.width() / room.height());
    for (int sm = 0; sm < count; ++sm) place_bands(sm, draw_sm(sms, sm), queue.cell(sm % queue_cells, 6));
    // Last, so that a block in flight passes over the SMs.
    for (const Band& band : bands_) draw_band(band);
    painter_.device.setOpacity(1);
}

void ChipPane::draw_queue(const QRectF& label, const Tiling& queue) {
    const std::int64_t waiting = total_blocks(fill_.plan()) - fill_.blocks_started();
    QString text = waiting > 0 ? tr("Blocks waiting: %1").arg(grouped(waiting)) : tr("No blocks are waiting");
    if (fill_.settings().made_up.grid) text = tr("%1 (made-up grid)").arg(text);
    painter_.text(label, text, painter_.muted(13));
    for (int i = 0; i < queue_cells; ++i)
        painter_.box(queue.cell(i, 3), i < waiting ? painter_.colors.lanes_together : painter_.colors.well, 2);
}

QRectF ChipPane::draw_sm(const Tiling& sms, int sm) {
    const bool is_roomy = sms.size.width() > 50;
    const QRectF cell = sms.cell(sm, is_roomy ? 6 : 3);
    QRectF inside;
    if (is_roomy) {
        painter_.box(cell, painter_.colors.well, 5, painter_.colors.line);
        inside = cell.adjusted(4, 4, -4, -4);
        painter_.text(take_top(inside, 13, 1), tr("SM %1").arg(sm), painter_.muted(11));
    } else {
        painter_.box(cell, painter_.colors.line, 0);
        inside = cell.adjusted(1.5, 1.5, -1.5, -1.5);
    }
    if (sm == fill_.sm()) painter_.outline(cell.adjusted(-0.5, -0.5, 0.5, 0.5), painter_.colors.text, 3);
    const auto tip = [&fill = fill_, sm](QPointF) {
        return tr("SM %1\nResident blocks: %2. Click to enlarge it.").arg(sm).arg(fill.residents(sm).size());
    };
    painter_.spot({cell, tip, [&stage = stage_, sm](QPointF) { stage.show_sm(sm); }});
    return inside;
}

void ChipPane::place_bands(int sm, const QRectF& room, const QRectF& source) {
    const Gpu& gpu = fill_.plan().gpu;
    const double per_slot = room.height() / std::min<int>(gpu.arch.warp_slots(), limits::resident_warps);
    for (const ResidentBlock& block : fill_.residents(sm)) {
        QRectF place(room.left(), room.top() + per_slot * std::countr_zero(block.slots), room.width(),
                     per_slot * std::popcount(block.slots));
        if (place.height() > 5) place.adjust(0, 0, 0, -1);
        if (block.is_arriving) {
            // Blocks that start in one cycle leave the queue one after another, so that each can be seen.
            const double flown = eased(block.presence * 1.6 - 0.6 * share(sm, gpu.timing.sms));
            if (flown == 0) continue;
            place = between(source, place, flown);
        }
        bands_.push_back({place, block});
    }
}

void ChipPane::draw_band(const Band& band) {
    const QColor color = band.block.color();
    painter_.device.setOpacity(band.block.is_arriving ? 1 : eased(band.block.presence));
    if (band.block.is_paused) {
        painter_.hatch(band.place, color);
    } else if (band.place.height() >= 9 && band.place.width() > 40) {
        painter_.chip(band.place, color, band.block.label(), 0, 9);
    } else {
        painter_.box(band.place, color, 0);
    }
}

}  // namespace warpglass
