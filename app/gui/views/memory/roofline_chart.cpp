#include "app/gui/views/memory/roofline_chart.h"

#include <algorithm>
#include <cmath>

#include "app/common/qt_text.h"

namespace warpglass {
namespace {

constexpr double giga = 1e9;

/// From the power of ten below `least` to the one above `most`.
PlotAxis decades(const QString& label, double least, double most, int most_ticks) {
    const int first = static_cast<int>(std::floor(std::log10(least)));
    const int last = static_cast<int>(std::ceil(std::log10(most)));
    PlotAxis axis{.label = label, .least = std::pow(10.0, first), .most = std::pow(10.0, last), .is_logarithmic = true};
    for (int power = first; power <= last; power += divide_up(last - first + 1, most_ticks))
        axis.ticks[std::pow(10.0, power)] = brief(std::pow(10.0, power), std::max(0, -power));
    return axis;
}

/// Unset for a run with no arithmetic, or none that reached DRAM: neither has a place on these axes.
std::optional<QPointF> point_of(const Roofline& roofline) {
    if (roofline.operations == 0 || roofline.dram_bytes == 0 || roofline.operations_per_second == 0)
        return std::nullopt;
    return QPointF(roofline.operations_per_byte(), roofline.operations_per_second / giga);
}

}  // namespace

QString RooflineChart::caption(const Roofline& roofline) {
    if (!point_of(roofline)) return tr("no arithmetic, or no bytes from DRAM");
    switch (roofline.arithmetic) {
        case Arithmetic::Float: return tr("GFLOP/s, single precision");
        case Arithmetic::Double: return tr("GFLOP/s, double precision");
        case Arithmetic::Integer: return tr("billions of integer operations a second");
        case Arithmetic::Count: break;
    }
    return {};
}

Chart RooflineChart::of(const Look& look, const Run& run, const Run* other, bool is_narrow) {
    const Roofline roofline = roofline_of(run);
    const QPointF ridge(roofline.ridge(), roofline.peak_operations_per_second / giga);
    if (ridge.x() <= 0) return {};
    Chart chart;
    const std::optional<QPointF> own = point_of(roofline);
    const std::optional<QPointF> compared = other != nullptr ? point_of(roofline_of(*other)) : std::nullopt;
    if (compared) chart.landmarks.push_back({*compared, tr("other run"), look.colors().muted, Landmark::Shape::Ring});
    if (own) chart.landmarks.push_back({*own, tr("this run"), look.colors().accent});
    if (own && compared) {
        // The labels part, however close the points are.
        const bool is_above = own->y() >= compared->y();
        chart.landmarks.front().label_side = Qt::AlignRight | (is_above ? Qt::AlignBottom : Qt::AlignTop);
        chart.landmarks.back().label_side = Qt::AlignRight | (is_above ? Qt::AlignTop : Qt::AlignBottom);
    }

    QPointF least = ridge / 20;
    QPointF most(ridge.x() * 8, ridge.y() * 2);
    for (const Landmark& landmark : chart.landmarks) {
        least = {std::min(least.x(), landmark.point.x() / 1.5), std::min(least.y(), landmark.point.y() / 2)};
        most = {std::max(most.x(), landmark.point.x() * 4), std::max(most.y(), landmark.point.y() * 2)};
    }
    const QString intensity = is_narrow ? tr("operations/byte") : tr("operations per byte of DRAM traffic");
    chart.x = decades(intensity, least.x(), most.x(), is_narrow ? 3 : 6);
    const auto memory_limit_at = [&](double x) { return QPointF(x, ridge.y() * x / ridge.x()); };
    chart.y = decades({}, std::min(least.y(), memory_limit_at(chart.x.least).y()), most.y(), 3);
    chart.series = {{.points = {memory_limit_at(chart.x.least), ridge, {chart.x.most, ridge.y()}},
                     .color = look.colors().text,
                     .style = Series::Style::Line}};
    if (is_narrow) {
        for (Landmark& landmark : chart.landmarks) {
            const bool is_at_the_right = landmark.point.x() > std::sqrt(chart.x.least * chart.x.most);
            if (is_at_the_right) landmark.label_side = (landmark.label_side & ~Qt::AlignRight) | Qt::AlignLeft;
        }
        return chart;
    }
    chart.landmarks.push_back({.point = memory_limit_at(ridge.x() / 2.5),
                               .label = tr("memory limit"),
                               .shape = Landmark::Shape::None,
                               .label_side = Qt::AlignLeft | Qt::AlignTop});
    chart.landmarks.push_back({.point = {chart.x.most, ridge.y()},
                               .label = tr("arithmetic limit"),
                               .shape = Landmark::Shape::None,
                               .label_side = Qt::AlignLeft | Qt::AlignBottom});
    return chart;
}

}  // namespace warpglass
