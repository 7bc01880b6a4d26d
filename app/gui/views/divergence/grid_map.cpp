#include "app/gui/views/divergence/grid_map.h"

#include <algorithm>

#include "app/common/qt_text.h"
#include "app/gui/widgets/glossary.h"

namespace warpglass {
namespace {

constexpr int warps_per_page = 1024;

void draw_figure(Painter& painter, QRectF row, const QString& name, double value, const char* glossary_key) {
    painter.explain(row, Glossary::tip(glossary_key));
    painter.text(take_left(row, std::min(128.0, row.width() - 44)), name, painter.muted(13));
    painter.text(row, percent(value), {.size = 13, .is_bold = true});
}

}  // namespace

int GridMap::blocks_per_page() const { return warps_per_page / warps_per_block(); }

std::int64_t GridMap::first_block() const { return trace_.log().id.block / blocks_per_page() * blocks_per_page(); }

int GridMap::block_count() const {
    return static_cast<int>(std::min<std::int64_t>(blocks_per_page(), trace_.launch().grid.count() - first_block()));
}

WarpId GridMap::warp_at(int index) const {
    return {trace_.log().id.launch, first_block() + index / warps_per_block(), index % warps_per_block()};
}

QString GridMap::page_label() const {
    return tr("Showing blocks %1 to %2 of %3")
        .arg(first_block())
        .arg(first_block() + block_count() - 1)
        .arg(trace_.launch().grid.count());
}

void GridMap::turn_page() const {
    const std::int64_t next = (first_block() + block_count()) % trace_.launch().grid.count();
    stage_.follow({.launch = trace_.log().id.launch, .block = next});
}

void GridMap::draw(Painter& painter, const Summary& summary) const {
    QRectF room = painter.area.adjusted(1, 1, 0, 0);
    draw_figure(painter, take_bottom(room, 17), tr("Branch efficiency"), summary.branch_efficiency,
                "branch-efficiency");
    draw_figure(painter, take_bottom(room, 17, 4), tr("Warp efficiency"), summary.warp_efficiency, "warp-efficiency");

    const WarpId& followed = trace_.log().id;
    std::vector<WarpMask> diverged(block_count());
    const std::int64_t first = first_block();
    for (const BlockRecord& block : stage_.run().blocks) {
        const std::int64_t index = block.id - first;
        if (block.launch == followed.launch && index >= 0 && index < count_of(diverged))
            diverged[index] |= block.diverged;
    }
    const int warps = block_count() * warps_per_block();
    const Tiling cells(room, warps, 1, 22);
    const double gap = cells.size.width() > 5 ? 1.5 : 0.5;
    for (int i = 0; i < warps; ++i) {
        const WarpId warp = warp_at(i);
        const bool has_split = (diverged[warp.block - first] & warp_bit(warp.warp)) != 0;
        painter.box(cells.cell(i, gap), has_split ? Look::series(5) : painter.colors.line, 0);
        if (warp == followed) painter.outline(cells.cell(i, gap), painter.colors.text, 1);
    }
    const auto under = [this, cells, warps](QPointF at) { return warp_at(std::min(cells.index_at(at), warps - 1)); };
    const auto tip = [under](QPointF at) {
        return tr("Block %1, warp %2\nOrange warps split at some branch. Click to follow one.")
            .arg(under(at).block)
            .arg(under(at).warp);
    };
    painter.spot({room, tip, [this, under](QPointF at) { stage_.follow(under(at)); }});
}

}  // namespace warpglass
