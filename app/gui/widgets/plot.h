#pragma once

#include <QWidget>
#include <functional>
#include <map>
#include <optional>
#include <vector>

#include "app/gui/style/look.h"
#include "app/gui/widgets/exportable.h"

class QCustomPlot;

namespace warpglass {

struct Series {
    enum class Style : std::uint8_t { Steps, DashedSteps, DottedSteps, Dots, Line };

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
    bool is_logarithmic = false;

    bool operator==(const PlotAxis&) const = default;
};

/// A point that stands out, or a label alone.
struct Landmark {
    enum class Shape : std::uint8_t { None, Disc, Ring };

    QPointF point;
    QString label;
    QColor color;
    Shape shape = Shape::Disc;
    Qt::Alignment label_side = Qt::AlignRight | Qt::AlignVCenter;

    bool operator==(const Landmark&) const = default;
};

struct Chart {
    QString title;
    PlotAxis x;
    PlotAxis y;
    std::optional<PlotAxis> right;
    std::vector<Series> series;
    std::vector<std::pair<double, double>> shaded;  ///< Ranges of x.
    std::vector<std::vector<double>> heat;          ///< Columns of values from 0 to 1, spread over both axes.
    std::vector<Landmark> landmarks;

    bool operator==(const Chart&) const = default;
};

/// A QCustomPlot in the app's look. The marker and cursor have a layer of their own, so moving them is cheap.
class Plot : public QWidget, public Exportable {
public:
    Plot(const Look& look, const QString& name);

    void show_chart(Chart chart);
    const Chart& chart() const { return chart_; }
    void set_marker(std::optional<QPointF> point, const QString& label = {});
    /// A line at x, with what lies after it faded.
    void set_cursor(double x);

    void paint(QPainter& painter) override;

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
