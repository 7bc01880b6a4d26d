#pragma once

#include <QCoreApplication>

#include "app/gui/views/view.h"
#include "app/gui/widgets/plot.h"
#include "core/simulation/sweep.h"

namespace warpglass {

using SweepResults = std::vector<std::optional<SweepResult>>;

/// A sweep in words and as a chart.
class SweepText {
    Q_DECLARE_TR_FUNCTIONS(SweepText)

public:
    SweepText(SweepOver over, const std::vector<SweepPoint>& points, const SweepResults& results)
        : over_(over), points_(points), results_(results), ranking_(rank(results)) {}

    static QString name(SweepOver over);
    QString label(int point) const;
    QString tip(int point) const;
    Headline headline(bool is_running) const;
    Chart chart(const Look& look, int most_labels) const;

private:
    QString axis_name() const;
    QString title() const;
    /// Whether the highest occupancy loses.
    QString fullest_note() const;
    QString untimed_note() const;
    std::vector<Landmark> landmarks(const Look& look) const;

    SweepOver over_;
    const std::vector<SweepPoint>& points_;
    const SweepResults& results_;
    Ranking ranking_;
};

}  // namespace warpglass
