#pragma once

#include <QCoreApplication>

#include "app/gui/views/divergence/warp_trace.h"

namespace warpglass {

/// Which of the grid's warps split, a page of blocks at a time. A click follows one.
class GridMap {
    Q_DECLARE_TR_FUNCTIONS(GridMap)

public:
    GridMap(const Stage& stage, const WarpTrace& trace) : stage_(stage), trace_(trace) {}

    void draw(Painter& painter, const Summary& summary) const;
    bool has_more_pages() const { return block_count() < trace_.launch().grid.count(); }
    QString page_label() const;
    void turn_page() const;

private:
    int warps_per_block() const { return trace_.launch().occupancy.warps_per_block; }
    int blocks_per_page() const;
    std::int64_t first_block() const;
    int block_count() const;
    WarpId warp_at(int index) const;

    const Stage& stage_;
    const WarpTrace& trace_;
};

}  // namespace warpglass
