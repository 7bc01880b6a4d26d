#include "app/gui/views/scheduling/access_pane.h"

#include <algorithm>
#include <set>

#include "app/common/qt_text.h"
#include "app/gui/widgets/terms.h"
#include "core/execution/footprint.h"

namespace warpglass {

QString AccessPane::draw_lines(Painter& painter, const QRectF& room, const Access& access,
                               std::array<QPointF, warp_size>& targets) {
    Lines lines;
    coalesce(access, lines);
    const Tiling tiling(room.adjusted(0, 0, 2, 2), lines.count, 1);
    for (int i = 0; i < lines.count; ++i) {
        const QRectF line = tiling.cell(i, 2);
        const Tiling sectors(line, sectors_per_line, 1);
        for (int sector = 0; sector < sectors_per_line; ++sector) {
            const bool is_used = (lines.uses[i].sectors >> sector & 1) != 0;
            painter.box(sectors.cell(sector, line.width() > 20 ? 1 : 0),
                        is_used ? painter.look.state(WarpState::Memory) : painter.colors.line, 0);
        }
        painter.explain(
            line, tr("The 128 B line at 0x%1, with its four sectors").arg(lines.uses[i].line * line_bytes, 0, 16));
        for (const int lane : Bits(access.lanes)) {
            const std::uint64_t address = access.addresses[lane];
            if (address / line_bytes == lines.uses[i].line)
                targets[lane] = {line.left() + line.width() * share(address % line_bytes + 2, line_bytes), line.top()};
        }
    }
    const double used = share(std::popcount(access.lanes) * access.bytes, lines.sectors() * sector_bytes);
    return tr("Lines: %1. Sectors: %2. Bytes used: %3.")
        .arg(lines.count)
        .arg(lines.sectors())
        .arg(percent(std::min(used, 1.0)));
}

QString AccessPane::draw_banks(Painter& painter, const QRectF& room, const Access& access, bool is_atomic,
                               std::array<QPointF, warp_size>& targets) {
    const Tiling banks(room.adjusted(0, 0, 1, 1), shared_banks, 1);
    std::array<std::set<std::uint64_t>, shared_banks> words;
    for (const int lane : Bits(access.lanes)) {
        const std::uint64_t word = access.addresses[lane] / 4;
        words[word % shared_banks].insert(word);
        targets[lane] = {banks.cell(static_cast<int>(word % shared_banks), 1).center().x(), room.top()};
    }
    for (int bank = 0; bank < shared_banks; ++bank) {
        const QRectF cell = banks.cell(bank, 1);
        const QColor used = painter.look.state(words[bank].size() > 1 ? WarpState::Throttled : WarpState::Memory);
        painter.box(cell, words[bank].empty() ? painter.colors.line : used, 0);
        painter.explain(cell, tr("Bank %1. Different words asked of it: %2").arg(bank).arg(words[bank].size()));
    }
    const int passes = bank_passes(access, !is_atomic);
    return passes <= divide_up(access.bytes, 4) ? tr("32 banks, no conflict.")
                                                : tr("Bank conflict: the access takes %1 passes.").arg(passes);
}

void AccessPane::draw(Painter& painter, const Stage& stage) {
    std::vector<const WarpStep*> accesses;
    const auto log = stage.runner.warp_log();
    if (log != nullptr) {
        for (const WarpStep& step : log->steps) {
            if (step.access && step.access->space != ptx::Space::Local) accesses.push_back(&step);
        }
    }
    if (accesses.empty()) {
        painter.paragraph(painter.card(tr("Memory access")),
                          tr("This warp makes none. Click another warp's row to see its loads and stores."),
                          painter.muted());
        return;
    }
    const auto after = std::ranges::upper_bound(accesses, stage.now(), {}, &WarpStep::cycle);
    const int index = std::max(0, static_cast<int>(after - accesses.begin()) - 1);
    const WarpStep& step = *accesses[index];
    const ptx::Kernel& kernel = *stage.run().plan->launches[log->id.launch].kernel;
    QRectF room = painter.card(tr("%1, %2").arg(Terms::brief_opcode(kernel, step.pc), Terms::line(kernel, step.pc)));
    for (const int move : {1, -1}) {
        const auto cycle =
            static_cast<double>(accesses[(index + move + count_of(accesses)) % count_of(accesses)]->cycle);
        painter.link(
            move > 0 ? "›" : "‹", [&stage, cycle] { stage.seek(cycle); }, false,
            tr("Go to this warp's next or previous access. Click a row to choose another warp."));
    }
    painter.caption(tr("block %1, warp %2").arg(log->id.block).arg(log->id.warp));

    const Access& access = *step.access;
    const QRectF verdict = take_bottom(room, 16, 3);
    const Tiling lanes(take_top(room, 9).adjusted(0, 0, 1, 1), warp_size, 1);
    std::array<QPointF, warp_size> targets;
    const QRectF memory = take_bottom(room, 13);
    const bool is_atomic = kernel.code[step.pc].opcode == ptx::Opcode::Atom;
    painter.text(verdict,
                 access.space == ptx::Space::Shared ? draw_banks(painter, memory, access, is_atomic, targets)
                                                    : draw_lines(painter, memory, access, targets),
                 {12});
    for (int lane = 0; lane < warp_size; ++lane) {
        const QRectF cell = lanes.cell(lane, 1);
        const bool is_active = (access.lanes & lane_bit(lane)) != 0;
        painter.box(cell, is_active ? painter.colors.lanes_together : painter.colors.well, 1);
        if (!is_active) continue;
        painter.line({cell.center().x(), cell.bottom()}, targets[lane], painter.colors.muted, 0.7);
        painter.explain(cell, tr("Lane %1: address 0x%2").arg(lane).arg(access.addresses[lane], 0, 16));
    }
}

}  // namespace warpglass
