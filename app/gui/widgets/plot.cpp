#include "app/gui/widgets/plot.h"

#include <QPicture>

// QCustomPlot is written with the keywords that the project turns off.
#define signals Q_SIGNALS
#define foreach Q_FOREACH
#include <qcustomplot.h>
#undef foreach
#undef signals

#include "app/gui/widgets/canvas.h"
#include "app/gui/widgets/controls.h"

namespace warpglass {
namespace {

void style_axis(QCPAxis& axis, const PlotAxis& spec, const Look& look, bool has_grid) {
    const Colors& colors = look.colors();
    axis.setScaleType(spec.is_logarithmic ? QCPAxis::stLogarithmic : QCPAxis::stLinear);
    axis.setRange(spec.least, spec.most + (has_grid ? (spec.most - spec.least) * 0.05 : 0));
    axis.setLabel(spec.label);
    axis.setTickLabels(spec.is_labelled);
    axis.setLabelFont(Look::font(12 * look.zoom()));
    axis.setTickLabelFont(Look::font(11 * look.zoom()));
    axis.setLabelColor(colors.muted);
    axis.setTickLabelColor(colors.muted);
    axis.setLabelPadding(look.scaled(2));
    axis.setPadding(0);
    axis.setBasePen(Qt::NoPen);
    axis.setTickPen(Qt::NoPen);
    axis.setSubTicks(false);
    axis.grid()->setPen(has_grid ? QPen(colors.line) : QPen(Qt::NoPen));
    axis.grid()->setZeroLinePen(has_grid ? QPen(colors.line) : QPen(Qt::NoPen));
    if (spec.ticks.empty()) {
        axis.setTicker(QSharedPointer<QCPAxisTicker>::create());
        axis.ticker()->setTickCount(has_grid ? 3 : 5);
        return;
    }
    const auto ticker = QSharedPointer<QCPAxisTickerText>::create();
    ticker->setTicks(QMap<double, QString>(spec.ticks));
    axis.setTicker(ticker);
}

class Graph : public QCPGraph {
public:
    using QCPGraph::QCPGraph;

protected:
    /// Steps are level and upright, and filling them is many times quicker than stroking them with a wide pen.
    void drawLinePlot(QCPPainter* painter, const QVector<QPointF>& lines) const override {
        if (lineStyle() != lsStepLeft || pen().style() != Qt::SolidLine ||
            painter->modes().testFlag(QCPPainter::pmVectorized))
            return QCPGraph::drawLinePlot(painter, lines);
        painter->setAntialiasing(false);
        const double half = pen().widthF() / 2;
        for (qsizetype i = 1; i < lines.size(); ++i)
            painter->fillRect(QRectF(lines[i - 1], lines[i]).normalized().adjusted(-half, -half, half, half),
                              pen().color());
    }

    /// QCustomPlot draws a legend's line too long and clips it, which SVG can't.
    void drawLegendIcon(QCPPainter* painter, const QRectF& rect) const override {
        QCPGraph::drawLegendIcon(painter, rect.adjusted(1, 2, -6, 2));
    }
};

/// Thick enough for a projector.
constexpr double line_width = 3;

void add_series(QCustomPlot& plot, const Series& series, const Look& look) {
    auto* graph = new Graph(plot.xAxis, series.is_on_right ? plot.yAxis2 : plot.yAxis);
    for (const QPointF& point : series.points) graph->addData(point.x(), point.y());
    QPen pen(series.color, look.scaled(line_width));
    const auto draw_as_steps = [&](Qt::PenStyle style) {
        pen.setStyle(style);
        graph->setLineStyle(QCPGraph::lsStepLeft);
        graph->setAntialiased(false);
    };
    switch (series.style) {
        case Series::Style::Steps: draw_as_steps(Qt::SolidLine); break;
        case Series::Style::DashedSteps: draw_as_steps(Qt::DashLine); break;
        case Series::Style::DottedSteps: draw_as_steps(Qt::DotLine); break;
        case Series::Style::Dots:
            graph->setScatterStyle(QCPScatterStyle(QCPScatterStyle::ssDisc, 6 * look.zoom()));
            break;
        case Series::Style::Line: break;
    }
    graph->setPen(pen);
    graph->setName(series.name);
    if (!series.name.isEmpty()) graph->addToLegend();
}

/// Puts a label beside a point, on the given side of it.
void place_label(QCPItemText& label, Qt::Alignment side, double distance) {
    QPointF offset;
    Qt::Alignment anchor;
    if (side.testFlag(Qt::AlignRight)) {
        offset.setX(distance);
        anchor = Qt::AlignLeft;
    } else if (side.testFlag(Qt::AlignLeft)) {
        offset.setX(-distance);
        anchor = Qt::AlignRight;
    } else {
        anchor = Qt::AlignHCenter;
    }
    if (side.testFlag(Qt::AlignTop)) {
        offset.setY(-distance / 2);
        anchor |= Qt::AlignBottom;
    } else if (side.testFlag(Qt::AlignBottom)) {
        offset.setY(distance / 2);
        anchor |= Qt::AlignTop;
    } else {
        anchor |= Qt::AlignVCenter;
    }
    label.position->setCoords(offset);
    label.setPositionAlignment(anchor);
}

void add_landmark(QCustomPlot& plot, const Landmark& landmark, const Look& look) {
    const bool is_disc = landmark.shape == Landmark::Shape::Disc;
    auto* dot = new QCPItemTracer(&plot);
    dot->position->setCoords(landmark.point);
    dot->setStyle(landmark.shape == Landmark::Shape::None ? QCPItemTracer::tsNone : QCPItemTracer::tsCircle);
    dot->setSize(13 * look.zoom());
    dot->setPen(QPen(is_disc ? look.colors().page : landmark.color, 2 * look.zoom()));
    dot->setBrush(is_disc ? QBrush(landmark.color) : QBrush());
    dot->setClipToAxisRect(false);
    auto* label = new QCPItemText(&plot);
    label->position->setParentAnchor(dot->position);
    place_label(*label, landmark.label_side, 10 * look.zoom());
    label->setText(landmark.label);
    label->setFont(Look::font(12 * look.zoom(), is_disc));
    label->setColor(is_disc ? look.colors().text : look.colors().muted);
    // A disc lies on a line, which would run through its label.
    if (is_disc && !landmark.label.isEmpty()) label->setBrush(look.colors().page);
    label->setClipToAxisRect(false);
}

void add_heat(QCustomPlot& plot, const Chart& chart) {
    auto* map = new QCPColorMap(plot.xAxis, plot.yAxis);
    map->data()->setSize(count_of(chart.heat), count_of(chart.heat.front()));
    map->data()->setRange({chart.x.least, chart.x.most}, {chart.y.least, chart.y.most});
    for (int x = 0; x < count_of(chart.heat); ++x) {
        for (int y = 0; y < count_of(chart.heat[x]); ++y) map->data()->setCell(x, y, chart.heat[x][y]);
    }
    QCPColorGradient gradient;
    gradient.setColorStops({{0, heat_color(0)}, {0.01, heat_color(0.01)}, {1, heat_color(1)}});
    map->setGradient(gradient);
    map->setDataRange({0, 1});
    map->setInterpolate(false);
}

QCPItemRect* add_band(QCustomPlot& plot, double from, double to, const QBrush& brush) {
    auto* band = new QCPItemRect(&plot);
    for (QCPItemPosition* corner : band->positions()) corner->setTypeY(QCPItemPosition::ptAxisRectRatio);
    band->topLeft->setCoords(from, 0);
    band->bottomRight->setCoords(to, 1);
    band->setPen(Qt::NoPen);
    band->setBrush(brush);
    return band;
}

}  // namespace

PlotAxis percent_axis() { return {{}, 0, 100, {{0, "0%"}, {50, "50%"}, {100, "100%"}}}; }

QColor heat_color(double value) {
    const QColor nothing(0x8B939E);
    const QColor pale(0xECF4FD);
    const QColor deep(0x0A46A0);
    return value <= 0 ? nothing : mixed(pale, deep, value);
}

Plot::Plot(const Look& look, const QString& name) : look_(look), plot_(new QCustomPlot) {
    setAccessibleName(name);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    fill(*this, plot_);
    plot_->setPlottingHint(QCP::phImmediateRefresh, false);
    plot_->setMinimumSize(1, 1);  // it warns when it has no pixels to draw on
    plot_->setAutoAddPlottableToLegend(false);
    plot_->setFocusPolicy(Qt::NoFocus);
    plot_->axisRect()->insetLayout()->take(plot_->legend);
    auto* heading = new QCPLayoutGrid;
    plot_->plotLayout()->insertRow(0);
    plot_->plotLayout()->addElement(0, 0, heading);
    plot_->plotLayout()->setRowStretchFactor(0, 0.001);
    plot_->plotLayout()->setRowSpacing(0);
    heading->addElement(0, 0, new QCPTextElement(plot_));
    heading->addElement(0, 1, plot_->legend);
    heading->setColumnStretchFactor(1, 0.001);
    plot_->legend->setFillOrder(QCPLayoutGrid::foColumnsFirst);
    plot_->installEventFilter(this);
    connect(&look, &Look::changed, this, &Plot::rebuild);
    rebuild();
    plot_->replot();  // makes the buffer that the overlay is redrawn into
}

void Plot::show_chart(Chart chart) {
    if (chart == chart_) return;
    chart_ = std::move(chart);
    rebuild();
}

void Plot::rebuild() {
    const Colors& colors = look_.colors();
    plot_->clearPlottables();
    plot_->clearItems();
    plot_->setBackground(colors.page);
    auto* title =
        static_cast<QCPTextElement*>(static_cast<QCPLayoutGrid*>(plot_->plotLayout()->element(0, 0))->element(0, 0));
    title->setText(chart_.title);
    title->setFont(Look::font(chart_.title.isEmpty() ? 1 : 12 * look_.zoom(), true));
    title->setTextColor(colors.text);
    title->setTextFlags(Qt::AlignLeft | Qt::AlignVCenter);

    QCPLegend& legend = *plot_->legend;
    legend.setFont(Look::font(11 * look_.zoom()));
    legend.setTextColor(colors.muted);
    legend.setBorderPen(Qt::NoPen);
    legend.setBrush(Qt::NoBrush);
    legend.setIconSize(look_.scaled(10), look_.scaled(8));
    legend.setIconTextPadding(look_.scaled(3));
    legend.setColumnSpacing(look_.scaled(6));
    legend.setMargins({0, 0, look_.scaled(10), 0});

    style_axis(*plot_->xAxis, chart_.x, look_, false);
    style_axis(*plot_->yAxis, chart_.y, look_, chart_.heat.empty());
    style_axis(*plot_->yAxis2, chart_.right.value_or(PlotAxis{}), look_, true);
    plot_->yAxis2->setVisible(chart_.right.has_value());
    plot_->axisRect()->setMinimumMargins({look_.scaled(38), look_.scaled(7), look_.scaled(16), look_.scaled(7)});
    if (!chart_.heat.empty()) add_heat(*plot_, chart_);
    for (const auto& [from, to] : chart_.shaded) add_band(*plot_, from, to, QBrush(colors.danger, Qt::BDiagPattern));
    for (const Series& series : chart_.series) add_series(*plot_, series, look_);
    for (const Landmark& landmark : chart_.landmarks) add_landmark(*plot_, landmark, look_);
    legend.setVisible(legend.itemCount() > 0);
    place_overlay();
    // At once when on show, so that it is painted in the same frame as the figures beside it.
    plot_->replot(isVisible() ? QCustomPlot::rpQueuedRefresh : QCustomPlot::rpQueuedReplot);
}

void Plot::set_marker(std::optional<QPointF> point, const QString& label) {
    if (point == marker_ && label == marker_label_) return;
    marker_ = point;
    marker_label_ = label;
    redraw_overlay();
}

void Plot::set_cursor(double x) {
    if (cursor_ == x) return;
    cursor_ = x;
    redraw_overlay();
}

void Plot::redraw_overlay() {
    place_overlay();
    plot_->layer("overlay")->replot();
}

void Plot::paint(QPainter& painter) {
    // QCustomPlot draws only with a painter of its own, so its strokes are recorded and played back.
    QPicture strokes;
    QCPPainter recorder(&strokes);
    recorder.setMode(QCPPainter::pmVectorized);
    plot_->toPainter(&recorder, width(), height());
    recorder.end();
    painter.scale(share(strokes.logicalDpiX(), painter.device()->logicalDpiX()),
                  share(strokes.logicalDpiY(), painter.device()->logicalDpiY()));
    strokes.play(&painter);
}

void Plot::place_overlay() {
    const Colors& colors = look_.colors();
    QCPLayer* overlay = plot_->layer("overlay");
    const QList<QCPLayerable*> children = overlay->children();
    for (QCPLayerable* child : children) {
        if (auto* item = qobject_cast<QCPAbstractItem*>(child)) plot_->removeItem(item);
    }
    plot_->setCurrentLayer(overlay);
    if (cursor_) {
        const QColor veil = with_alpha(colors.page, 0.35);
        const double at = std::min(*cursor_, chart_.x.most);
        add_band(*plot_, at, chart_.x.most, veil);
        add_band(*plot_, at, at, Qt::NoBrush)->setPen(QPen(colors.text, 1.5 * look_.zoom()));
    }
    if (marker_) {
        const bool is_left = marker_->x() < (chart_.x.least + chart_.x.most) / 2;
        // Under a low marker, the label would cover the axis's numbers.
        const bool is_low = marker_->y() < chart_.y.least + (chart_.y.most - chart_.y.least) / 3;
        const Qt::Alignment side =
            (is_low ? Qt::AlignTop : Qt::AlignBottom) | (is_left ? Qt::AlignRight : Qt::AlignLeft);
        add_landmark(*plot_, {*marker_, marker_label_, Look::series(5), Landmark::Shape::Disc, side}, look_);
    }
    plot_->setCurrentLayer("main");
}

bool Plot::eventFilter(QObject* /*watched*/, QEvent* event) {
    const auto at = [&](QPointF pixel) {
        return QPointF(std::clamp(plot_->xAxis->pixelToCoord(pixel.x()), chart_.x.least, chart_.x.most),
                       std::clamp(plot_->yAxis->pixelToCoord(pixel.y()), chart_.y.least, chart_.y.most));
    };
    if (event->type() == QEvent::MouseButtonPress && on_click) {
        on_click(at(static_cast<QMouseEvent*>(event)->position()));
    } else if (event->type() == QEvent::ToolTip && tip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        show_tip(this, help->globalPos(), tip(at(help->pos())));
    } else {
        return false;
    }
    return true;
}

}  // namespace warpglass
