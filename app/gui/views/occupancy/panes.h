#pragma once

#include <QCoreApplication>

#include "app/gui/views/occupancy/fill.h"

namespace warpglass {

/// The painted parts of the Occupancy view.
class OccupancyPanes {
    Q_DECLARE_TR_FUNCTIONS(OccupancyPanes)

public:
    /// One SM, large: its slots by scheduler, and a bar per resource.
    static void sm(Painter& painter, QRectF room, const Fill& fill);
    static void chip(Painter& painter, const Fill& fill, Runner& runner);
    static void arithmetic(Painter& painter, QRectF room, const Plan& plan, const LaunchPlan& launch);
    static void thread_map(Painter& painter, QRectF room, const LaunchPlan& launch, std::int64_t block);
    static void advice(Painter& painter, QRectF room, const Plan& plan, int index, Document& document);

private:
    static void slots(Painter& painter, QRectF room, const Fill& fill, const std::vector<ResidentBlock>& residents);
    static void bar(Painter& painter, QRectF row, Resource resource, const Fill& fill,
                    const std::vector<ResidentBlock>& residents);
    static QString thread_tip(const LaunchPlan& launch, std::int64_t block, int thread);
};

}  // namespace warpglass
