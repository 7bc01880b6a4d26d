#pragma once

#include <QRectF>
#include <optional>
#include <vector>

#include "core/trace/logs.h"

namespace warpglass {

/// Where the parts of an SM lie in "Inside the SM", and where an instruction on its way is drawn.
class SmDiagram {
public:
    SmDiagram(const QRectF& area, int warps, std::vector<Unit> units);

    const std::vector<Unit>& units() const { return units_; }
    /// With many warps there are several columns, and no room for operands.
    bool has_roomy_rows() const { return columns_ == 1; }
    QRectF warp_row(int index) const;
    QRectF pipeline(Unit unit) const;
    /// The place `index` from the head of the load/store queue.
    QRectF queue_place(int index) const;
    int queue_places() const;
    /// The place of an instruction that is `part` of the way through a pipeline with so many places.
    QRectF pipeline_place(Unit unit, int places, double part) const;
    /// Where an access is when `part` of its trip is over. Unset while it is inside the L1 or shared memory.
    std::optional<QPointF> trip_point(Level level, double part) const;

    QRectF list;
    QRectF scheduler;
    QRectF l1;
    QRectF l2;
    QRectF dram;
    double request_x = 0;  ///< Of the wire that leads away from the SM.
    double data_x = 0;     ///< Of the wire that leads back.
    double wake_y = 0;     ///< Of the wire by which results wake their warps.

private:
    std::vector<Unit> units_;
    QRectF unit_column_;
    int columns_ = 1;
    int rows_ = 1;
};

}  // namespace warpglass
