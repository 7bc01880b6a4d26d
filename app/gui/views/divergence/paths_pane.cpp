#include <algorithm>

#include "app/common/qt_text.h"
#include "app/gui/views/divergence/panes.h"
#include "app/gui/widgets/glossary.h"
#include "app/gui/widgets/terms.h"

namespace warpglass {
namespace {

constexpr double column_width = 70;

}  // namespace

DivergencePanes::PathRows DivergencePanes::stack_entries() const {
    PathRows rows;
    for (const Path& path : warp_trace_.step().paths)
        rows.emplace_back(path, Terms::line(warp_trace_.kernel(), path.rejoin));
    std::reverse(rows.begin(), rows.end());
    return rows;
}

DivergencePanes::PathRows DivergencePanes::program_counters() const {
    // A lane is where the topmost entry that holds it says.
    PathRows rows;
    LaneMask placed = 0;
    const std::vector<Path>& paths = warp_trace_.step().paths;
    for (auto path = paths.rbegin(); path != paths.rend(); placed |= path->lanes, ++path) {
        const bool is_at_join = (path->lanes & placed) != 0;
        const QString state = rows.empty()         ? tr("running")
                              : path->is_blocked() ? tr("blocked")
                              : is_at_join         ? tr("at join")
                                                   : tr("ready");
        if ((path->lanes & ~placed) != 0) rows.emplace_back(Path{path->pc, 0, path->lanes & ~placed}, state);
    }
    return rows;
}

void DivergencePanes::paths(Painter& painter) const {
    const bool is_stack = stage_.run().plan->reconvergence == Reconvergence::Stack;
    QRectF room = painter.card(is_stack ? tr("Reconvergence stack") : tr("Each lane's program counter"));
    QRectF heading = take_top(room, 14, 3);
    for (const QString& title :
         {is_stack ? tr("next") : tr("at"), is_stack ? tr("rejoin at") : tr("state"), tr("lanes")})
        painter.text(take_left(heading, column_width), title, painter.muted());
    const PathRows rows = is_stack ? stack_entries() : program_counters();
    const int shown = std::min(count_of(rows), static_cast<int>(room.height() / 15));
    if (shown < count_of(rows)) painter.caption(tr("%1 more below").arg(count_of(rows) - shown));
    const double pitch = std::min(28.0, room.height() / std::max(shown, 1));
    for (int i = 0; i < shown; ++i) {
        const auto& [path, detail] = rows[i];
        QRectF row = take_top(room, pitch - 4, 4);
        painter.explain(row, !is_stack ? Glossary::tip("independent")
                             : i == 0  ? tr("The top entry runs. When it reaches its rejoin point it is popped.")
                                       : tr("This entry waits for those above it."));
        painter.text(take_left(row, column_width), Terms::line(warp_trace_.kernel(), path.pc), {13, {}, i == 0});
        painter.text(take_left(row, column_width), detail);
        warp_trace_.draw_lanes(painter, row, path.lanes);
    }
}

void DivergencePanes::grid_map(Painter& painter, const Summary& summary) const {
    constexpr int most_warps = 1024;
    const WarpId& followed = warp_trace_.log().id;
    const int per_block = warp_trace_.launch().occupancy.warps_per_block;
    const std::int64_t all_blocks = warp_trace_.launch().grid.count();
    const int page_blocks = most_warps / per_block;
    const std::int64_t first = followed.block / page_blocks * page_blocks;
    const auto blocks = static_cast<int>(std::min<std::int64_t>(page_blocks, all_blocks - first));
    QRectF room = painter.card(tr("Warps that split"));
    if (all_blocks > page_blocks) {
        const WarpId next{followed.launch, first + blocks < all_blocks ? first + blocks : 0, 0};
        painter.link(
            tr("more ›"), [this, next] { stage_.runner.follow(next); }, false,
            tr("Showing blocks %1 to %2 of %3").arg(first).arg(first + blocks - 1).arg(all_blocks));
    }
    const auto figure = [&](const QString& name, double value, const QString& meaning) {
        QRectF row = take_bottom(room, 17);
        painter.explain(row, meaning);
        painter.text(take_left(row, 118), name, painter.muted(13));
        painter.text(row, percent(value), {13, {}, true});
    };
    figure(tr("Branch efficiency"), summary.branch_efficiency, Glossary::tip("branch-efficiency"));
    figure(tr("Warp efficiency"), summary.warp_efficiency, Glossary::tip("warp-efficiency"));
    take_bottom(room, 4);

    std::vector<WarpMask> diverged(blocks);
    for (const BlockRecord& block : stage_.run().blocks) {
        if (block.launch == followed.launch && block.id >= first && block.id < first + blocks)
            diverged[block.id - first] = block.diverged;
    }
    const Tiling cells(room, blocks * per_block, 1, 22);
    const auto warp_at = [=](int index) {
        return WarpId{followed.launch, first + index / per_block, index % per_block};
    };
    for (int i = 0; i < blocks * per_block; ++i) {
        const bool split = (diverged[i / per_block] & warp_bit(i % per_block)) != 0;
        const QRectF cell = cells.cell(i, cells.size.width() > 5 ? 1.5 : 0.5);
        painter.box(cell, split ? Look::series(5) : painter.colors.line, 0);
        if (warp_at(i) == followed) painter.outline(cell, painter.colors.text, 1);
    }
    const auto under = [=](QPointF at) { return warp_at(std::min(cells.index_at(at), blocks * per_block - 1)); };
    painter.spot({room,
                  [=](QPointF at) {
                      return tr("Block %1, warp %2\nOrange warps split at some branch. Click to follow one.")
                          .arg(under(at).block)
                          .arg(under(at).warp);
                  },
                  [this, under](QPointF at) { stage_.runner.follow(under(at)); }});
}

}  // namespace warpglass
