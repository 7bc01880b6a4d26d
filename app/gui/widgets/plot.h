#pragma once

#include <QWidget>
#include <functional>
#include <map>
#include <optional>
#include <vector>

#include "app/gui/style/look.h"

class QCustomPlot;

namespace warpglass {

struct Series {
    enum class Style : std::uint8_t { Steps, DashedSteps, DottedSteps, Dots };

    std::vector<QPointF> points;
    QColor color;
    Style style = Style::Steps;
    QString name;  ///< For the legend, which is shown when any series has one.
    bool is_on_right = false;

    bool operator==(const Series&) const = default;
};

struct PlotAxis {
    QString label;
    double least = 0;
    double most = 1;
    std::map<double, QString> ticks;  ///< Empty for automatic ones.
    bool is_labelled = true;

    bool operator==(const PlotAxis&) const = default;
};

struct Chart {
    QString title;
    PlotAxis x;
    PlotAxis y;
    std::optional<PlotAxis> right;
    std::vector<Series> series;
    std::vector<std::pair<double, double>> shaded;  ///< Ranges of x.
    std::vector<std::vector<double>> heat;          ///< Columns of values from 0 to 1, spread over both axes.

    bool operator==(const Chart&) const = default;
};

/// A QCustomPlot in the app's look. The marker and cursor have a layer of their own, so moving them is cheap.
class Plot : public QWidget {
public:
    Plot(const Look& look, const QString& name);

    void show_chart(Chart chart);
    const Chart& chart() const { return chart_; }
    void set_marker(std::optional<QPointF> point, const QString& label = {});
    /// A line at x, with what lies after it faded.
    void set_cursor(double x);

    /// Draws it as lines and text onto any surface, at the painter's origin.
    void paint(QPainter& painter);

    std::function<void(QPointF)> on_click;
    std::function<QString(QPointF)> tip;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void rebuild();
    void place_overlay();
    void redraw_overlay();

    const Look& look_;
    QCustomPlot* plot_;
    Chart chart_;
    std::optional<QPointF> marker_;
    QString marker_label_;
    std::optional<double> cursor_;
};

PlotAxis percent_axis();
/// Grey for nothing, then from pale to deep.
QColor heat_color(double value);

}  // namespace warpglass
