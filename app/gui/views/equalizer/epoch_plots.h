#pragma once

#include <QCoreApplication>
#include <functional>

#include "app/gui/views/view.h"
#include "app/gui/widgets/plot.h"

namespace warpglass {

/// A run's counters, blocks, clocks, throughput and energy by epoch, against the same launch with no policy.
class EpochPlots : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(EpochPlots)

public:
    explicit EpochPlots(const Stage& stage);

    /// `baseline` may be null.
    void show_run(const Run* baseline, int columns);
    void set_cursor(double epochs);

private:
    /// A figure of an epoch, given the one before it.
    using Figure = std::function<double(const Epoch& epoch, const Epoch& before)>;

    Series series_of(const Run& run, const Figure& figure) const;
    Chart counters_chart() const;
    Chart against_baseline(const QString& title, const Figure& figure, const QColor& color, const Run* baseline) const;
    PlotAxis clock_axis(double nominal) const;
    std::vector<Chart> charts(const Run* baseline) const;

    const Stage& stage_;
    std::array<Plot*, 6> plots_{};
};

}  // namespace warpglass
