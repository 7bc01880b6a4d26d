#pragma once

#include <QCoreApplication>

#include "app/gui/widgets/painter.h"
#include "core/scenario/plan.h"

namespace warpglass {

/// One block's threads, coloured by warp. Made anew for each frame.
class ThreadMap {
    Q_DECLARE_TR_FUNCTIONS(ThreadMap)

public:
    ThreadMap(Painter& painter, const LaunchPlan& launch, std::int64_t block, bool is_made_up)
        : painter_(painter), launch_(launch), block_(block), is_made_up_(is_made_up) {}

    void draw();

private:
    void draw_last_warp(QRectF row, int idle_lanes);
    void draw_slice(const Tiling& cells, int z, const std::vector<int>& block_lanes);
    static QString thread_tip(Dim3 grid, Dim3 shape, std::int64_t block, int thread, int block_lane);
    /// For each thread, its lane, counted through the whole block.
    std::vector<int> lanes_of_threads() const;

    Painter& painter_;
    const LaunchPlan& launch_;
    std::int64_t block_;
    bool is_made_up_;
};

}  // namespace warpglass
