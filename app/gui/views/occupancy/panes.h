#pragma once

#include <QCoreApplication>

#include "app/gui/views/occupancy/fill.h"

namespace warpglass {

/// The painted parts of the Occupancy view.
class OccupancyPanes {
    Q_DECLARE_TR_FUNCTIONS(OccupancyPanes)

public:
    /// One SM, large: its slots by scheduler, and a bar per resource.
    static void sm(Ink& ink, QRectF room, const Fill& fill);
    static void chip(Ink& ink, const Fill& fill, Runner& runner);
    static void arithmetic(Ink& ink, QRectF room, const Plan& plan, const LaunchPlan& launch);
    static void thread_map(Ink& ink, QRectF room, const LaunchPlan& launch, std::int64_t block);
    static void advice(Ink& ink, QRectF room, const Plan& plan, int index, Document& document);

private:
    static void slots(Ink& ink, QRectF room, const Fill& fill, const std::vector<Tenant>& tenants);
    static void bar(Ink& ink, QRectF row, Resource resource, const Fill& fill, const std::vector<Tenant>& tenants);
    static QString thread_tip(const LaunchPlan& launch, std::int64_t block, int thread);
};

}  // namespace warpglass
