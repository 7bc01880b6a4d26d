#include "app/gui/views/access_picture.h"

#include <algorithm>

#include "app/common/qt_text.h"
#include "core/gpu/timing.h"

namespace warpglass {
namespace {

constexpr int words_per_sector = sector_bytes / word_bytes;
/// With more sectors than this, each stands upright, so that its words can still be told apart.
constexpr int most_lying_sectors = 8;

}  // namespace

QColor waste_color(const Look& look) { return mixed(look.colors().page, look.state(WarpState::Memory), 0.55); }

AccessPicture::AccessPicture(const ptx::Kernel& kernel, const WarpStep& step)
    : access_(*step.access), is_shared_(access_.space == ptx::Space::Shared) {
    if (is_shared_) {
        banks_ = bank_shape(access_, kernel.code[step.pc].opcode == ptx::Opcode::Atom);
    } else {
        sectors_ = sector_shape(access_);
    }
}

QString AccessPicture::verdict() const {
    if (is_shared_) {
        return banks_.has_conflict() ? tr("Bank conflict: the access takes %1 passes.").arg(banks_.passes)
                                     : tr("32 banks, no conflict.");
    }
    return tr("Lines: %1. Sectors: %2. Bytes used: %3.")
        .arg(sectors_.lines)
        .arg(sectors_.sectors.size())
        .arg(percent(share(sectors_.used_bytes, sectors_.moved_bytes())));
}

AccessPicture::Targets AccessPicture::draw_sectors(Painter& painter, const QRectF& room) const {
    const int count = count_of(sectors_.sectors);
    const bool lie_flat = count <= most_lying_sectors;
    const double gap = lie_flat ? 6 : 1.5;
    const double height = lie_flat ? std::min(room.height(), 22.0) : room.height();
    // A few sectors keep the width that they would have among four, so that width stands for bytes.
    const Tiling places({room.topLeft(), QSizeF(room.width() + gap, height + gap)}, std::max(count, sectors_per_line),
                        1);
    Targets targets;
    for (int i = 0; i < count; ++i) {
        const SectorUse& sector = sectors_.sectors[i];
        const QRectF place = places.cell(i, gap);
        const Tiling words = lie_flat ? Tiling(place, words_per_sector, 1) : Tiling(place, 1, words_per_sector);
        for (int word = 0; word < words_per_sector; ++word) {
            const QRectF cell = words.cell(word, 0).adjusted(0, 0, lie_flat ? -1 : 0, 0);
            painter.box(cell, sector.uses_word(word) ? painter.colors.accent : waste_color(painter.look), 0);
        }
        painter.explain(place, tr("The sector at 0x%1\nAll 32 bytes are moved. The warp uses %2.")
                                   .arg(sector.address, 0, 16)
                                   .arg(std::popcount(sector.used_bytes)));
        for (const int lane : Bits(access_.lanes)) {
            const std::uint64_t offset = access_.addresses[lane] - sector.address;
            if (offset >= sector_bytes) continue;
            targets[lane] = {words.cell(static_cast<int>(offset / word_bytes), 0).center().x(), place.top()};
        }
    }
    return targets;
}

AccessPicture::Targets AccessPicture::draw_banks(Painter& painter, const QRectF& room) const {
    const double pass_height = std::min(20.0, room.height() / std::ranges::max(banks_.passes_on));
    const Tiling columns({room.topLeft(), QSizeF(room.width() + 1.5, pass_height)}, shared_banks, 1);
    for (int bank = 0; bank < shared_banks; ++bank) {
        const QRectF first = columns.cell(bank, 0).adjusted(0, 0, -1.5, pass_height > 3 ? -1 : 0);
        painter.box(first, painter.colors.line, 0);
        for (int pass = 0; pass < banks_.passes_on[bank]; ++pass) {
            const QColor color =
                pass < banks_.ideal_passes ? painter.colors.accent : painter.look.state(WarpState::Memory);
            painter.box(first.translated(0, pass * pass_height), color, 0);
        }
        painter.explain({first.topLeft(), QSizeF(first.width(), room.height())},
                        tr("Bank %1\nPasses that it needs: %2").arg(bank).arg(banks_.passes_on[bank]));
    }
    Targets targets;
    for (const int lane : Bits(access_.lanes)) {
        const auto bank = static_cast<int>(access_.addresses[lane] / word_bytes % shared_banks);
        targets[lane] = {columns.cell(bank, 1.5).center().x(), room.top()};
    }
    return targets;
}

void AccessPicture::draw(Painter& painter, QRectF room) const {
    const double lane_height = std::clamp(room.height() * 0.16, 8.0, 15.0);
    const double wire_length = std::clamp(room.height() * 0.28, 8.0, 30.0);
    const Tiling lanes(take_top(room, lane_height, wire_length).adjusted(0, 0, 1.5, 1.5), warp_size, 1);
    const Targets targets = is_shared_ ? draw_banks(painter, room) : draw_sectors(painter, room);
    for (int lane = 0; lane < warp_size; ++lane) {
        const QRectF cell = lanes.cell(lane, 1.5);
        const bool is_active = (access_.lanes & lane_bit(lane)) != 0;
        painter.box(cell, is_active ? painter.colors.lanes_together : painter.colors.well, 2);
        if (!is_active) continue;
        painter.line({cell.center().x(), cell.bottom()}, targets[lane], with_alpha(painter.colors.accent, 0.55));
        painter.explain(cell, tr("Lane %1: address 0x%2").arg(lane).arg(access_.addresses[lane], 0, 16));
    }
}

}  // namespace warpglass
