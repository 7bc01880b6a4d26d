#include "app/gui/views/occupancy/sm_pane.h"

#include <algorithm>

#include "app/common/made_up_text.h"
#include "app/common/occupancy_text.h"
#include "app/common/qt_text.h"
#include "app/gui/widgets/terms.h"
#include "core/support/limits.h"

namespace warpglass {
namespace {

/// Barriers get a bar only where they limit the blocks.
std::vector<Resource> shown_resources(const Occupancy& occupancy) {
    std::vector<Resource> shown{Resource::Warps, Resource::Blocks, Resource::Registers, Resource::SharedMemory};
    if (occupancy.resources[Resource::Barriers].limit) shown.push_back(Resource::Barriers);
    return shown;
}

struct WarpPlace {
    QRectF cell;
    double opacity = 1;
    bool is_labelled = true;
};

/// Warps come from the chip's side one after another, and rise away together.
WarpPlace place_of(const ResidentBlock& block, int warp, const QRectF& home, QPointF entrance) {
    if (!block.is_arriving) {
        const double part = eased(block.presence);
        return {between(home.translated(0, -14), home, part), part};
    }
    const double part = eased(block.presence * 1.5 - 0.5 * share(warp, std::popcount(block.slots)));
    return {between({entrance, home.size() * 0.5}, home, part), 1, part > 0.8};
}

}  // namespace

void SmPane::draw() {
    QRectF room = painter_.area;
    const std::vector<Resource> resources = shown_resources(fill_.launch().occupancy);
    const double pitch = std::min(room.height() * 0.46 / count_of(resources), 44.0);
    QRectF bars = take_bottom(room, pitch * count_of(resources) - 6, 8);
    for (const Resource resource : resources) draw_bar(take_top(bars, pitch - 7, 7), resource);

    const std::vector<QRectF> slots = draw_slots(room);
    for (const ResidentBlock& block : residents_) draw_warps(block, slots, {room.right(), room.center().y()});
    painter_.device.setOpacity(1);
}

std::vector<QRectF> SmPane::draw_slots(const QRectF& room) {
    const Architecture& arch = fill_.plan().gpu.arch;
    const int count = std::min<int>(arch.warp_slots(), limits::resident_warps);
    const int per_scheduler = divide_up(count, arch.schedulers);
    const int rows = std::min(per_scheduler, 4);
    const Tiling groups(room.adjusted(0, 0, 10, 0), arch.schedulers, 1);
    std::vector<QRectF> cells(count);
    for (int scheduler = 0; scheduler < arch.schedulers; ++scheduler) {
        QRectF group = groups.cell(scheduler, 0).adjusted(0, 0, -7, 0);
        const QRectF title = take_top(group, 16, 3);
        painter_.text(title,
                      arch.schedulers == 1 ? tr("%1 warp slots, one scheduler").arg(arch.warp_slots())
                                           : tr("Scheduler %1").arg(scheduler),
                      painter_.muted());
        painter_.explain(title, tr("Each scheduler issues from its own warp slots, at most one instruction a cycle."));
        const Tiling tiling(group, divide_up(per_scheduler, rows), rows);
        for (int slot = scheduler; slot < count; slot += arch.schedulers) {
            cells[slot] = tiling.cell(slot / arch.schedulers, 3);
            painter_.box(cells[slot], painter_.colors.well, 4, painter_.colors.line);
            painter_.explain(cells[slot], tr("Warp slot %1: empty").arg(slot));
        }
    }
    return cells;
}

QString SmPane::warp_tip(const ResidentBlock& block, int warp, int slot) {
    const int last_thread = std::min((warp + 1) * warp_size, static_cast<int>(block.launch->block().count())) - 1;
    QString tip = tr("Block %1, warp %2\nThreads %3 to %4, in warp slot %5")
                      .arg(block.id)
                      .arg(warp)
                      .arg(warp * warp_size)
                      .arg(last_thread)
                      .arg(slot);
    if (block.is_paused) tip += '\n' + Terms::meaning(WarpState::Paused);
    return tip;
}

void SmPane::draw_warps(const ResidentBlock& block, const std::vector<QRectF>& slots, QPointF entrance) {
    const QColor color = block.color();
    const QColor fill = block.is_paused ? painter_.colors.well : color;
    int warp = 0;
    for (const int slot : Bits(block.slots)) {
        const WarpPlace place = place_of(block, warp, slots[slot], entrance);
        painter_.device.setOpacity(place.opacity);
        painter_.chip(place.cell, fill, place.is_labelled ? block.label() : QString());
        if (block.is_paused) painter_.hatch(place.cell, color);
        painter_.explain(slots[slot], warp_tip(block, warp, slot));
        ++warp;
    }
}

void SmPane::draw_bar(QRectF row, Resource resource) {
    const Occupancy& occupancy = fill_.launch().occupancy;
    const Allocation& own = occupancy.resources[resource];
    const bool limits = occupancy.is_limited_by(resource);
    const bool is_estimate = resource == Resource::Registers && has_estimated_regs(fill_.settings());
    painter_.explain(row, tr("%1: a block needs %2 and takes %3 of %4\n%5")
                              .arg(OccupancyText::name(resource), grouped(own.needed), grouped(own.granted),
                                   grouped(own.capacity), Terms::meaning(resource)));
    painter_.text(take_left(row, 104), is_estimate ? tr("Registers (est.)") : OccupancyText::name(resource),
                  {.size = 13, .is_bold = limits});
    painter_.text(take_right(row, 54), own.limit ? tr("fits %1").arg(*own.limit) : tr("no limit"),
                  {13, limits ? painter_.colors.danger : painter_.colors.muted, limits, Qt::AlignRight});
    const QRectF track = row.adjusted(0, 0, -row.width() * 0.13, 0);
    const double scale = share(track.width(), own.capacity);
    painter_.box(track, painter_.colors.well, 3, painter_.colors.line);

    double x = track.left();
    for (const ResidentBlock& block : residents_) {
        const Allocation& taken = block.launch->occupancy.resources[resource];
        const double grown = scale * eased(block.presence);
        const QRectF granted(x, track.top(), static_cast<double>(taken.granted) * grown, track.height());
        QRectF used(x, track.top(), static_cast<double>(taken.needed) * grown, track.height());
        painter_.hatch({used.topRight(), granted.bottomRight()}, painter_.colors.muted);
        const bool touches_next = taken.needed == taken.granted && used.width() > 3;
        if (touches_next) used.adjust(0, 0, -1, 0);
        painter_.chip(used, block.color(), used.width() > 34 ? block.label() : QString(), 0, 11);
        x = granted.right();
    }
    const double next_width = std::min(static_cast<double>(own.granted) * scale, row.right() - x);
    if (limits) draw_refused_block({x, track.top(), next_width, track.height()}, track);
}

void SmPane::draw_refused_block(const QRectF& place, const QRectF& track) {
    const double fullness = fill_.fullness(residents_);
    if (fullness == 0) return;
    painter_.device.setOpacity(fullness);
    painter_.outline(place, painter_.colors.danger, 3, 1.5, Qt::DashLine);
    if (place.width() > 34) painter_.text(place, tr("next"), {11, painter_.colors.danger, false, Qt::AlignHCenter});
    painter_.device.setOpacity(1);
    painter_.explain(place, place.right() > track.right()
                                ? tr("The next block does not fit.")
                                : tr("The next block does not fit: each scheduler has its own "
                                     "share of the registers, and no share has room."));
}

}  // namespace warpglass
