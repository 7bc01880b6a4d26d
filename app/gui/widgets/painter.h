#pragma once

#include <QPainter>
#include <QPainterPath>
#include <functional>
#include <vector>

#include "app/gui/style/look.h"

namespace warpglass {

/// A painted area that explains itself on hover, or acts on a click.
struct Spot {
    QRectF area;
    std::function<QString(QPointF)> tip;
    std::function<void(QPointF)> act;
    bool holds_clipped_text = false;
};

struct TextStyle {
    double size = 13;
    QColor color;  ///< The theme's text colour when invalid.
    bool is_bold = false;
    Qt::Alignment align = Qt::AlignLeft;
    bool is_mono = false;
};

/// Draws in pixels at a zoom of 1, and notes the spots as it goes.
class Painter {
public:
    Painter(QPainter& onto, const Look& theme, QSizeF size, std::vector<Spot>& spots)
        : device(onto), look(theme), colors(theme.colors()), area({}, size), spots_(spots) {}

    /// One line, centred vertically. To fit, it shrinks a little and then is cut short. Returns its width.
    double text(const QRectF& in, const QString& text, const TextStyle& style = {});
    void paragraph(const QRectF& in, const QString& text, const TextStyle& style = {});
    static double width_of(const QString& text, const TextStyle& style = {});
    TextStyle muted(double size = 12, Qt::Alignment align = Qt::AlignLeft) const {
        return {size, colors.muted, false, align};
    }

    void box(const QRectF& in, const QColor& fill, double radius = 3, const QColor& border = {});
    void outline(const QRectF& in, const QColor& color, double radius, double width = 2,
                 Qt::PenStyle style = Qt::SolidLine);
    void hatch(const QRectF& in, const QColor& color);
    void line(QPointF from, QPointF to, const QColor& color, double width = 1);
    void dot(QPointF centre, double radius, const QColor& fill);
    void stroke(const QPainterPath& path, const QColor& color, double width, Qt::PenStyle style = Qt::SolidLine);
    /// A box with a label in its middle, in whichever of black and white reads on it. A label too wide is left out.
    void chip(const QRectF& in, const QColor& fill, const QString& label, double radius = 4, double text_size = 12);
    /// A labelled bar with its value, for `fraction` from 0 to 1.
    void meter(const QRectF& bar, double fraction, const QColor& color, const QString& value);

    void spot(Spot spot) { spots_.push_back(std::move(spot)); }
    void explain(const QRectF& in, const QString& tip);

    QPainter& device;
    const Look& look;
    const Colors& colors;
    const QRectF area;
    /// Whatever only invites a click is to be left out.
    bool is_for_export = false;

private:
    std::vector<Spot>& spots_;
};

/// Cuts a strip off one side of `from`, with a gap after it.
QRectF take_top(QRectF& from, double height, double gap = 0);
QRectF take_bottom(QRectF& from, double height, double gap = 0);
QRectF take_left(QRectF& from, double width, double gap = 0);
QRectF take_right(QRectF& from, double width, double gap = 0);

/// Equal cells in rows, as large as fit.
struct Tiling {
    Tiling(const QRectF& in, int count, double aspect = 1, double largest = 1e9);
    Tiling(const QRectF& in, int column_count, int row_count);
    QRectF cell(int index, double gap) const;
    /// The index under a point, which may be past the count.
    int index_at(QPointF point) const;

    QPointF origin;
    QSizeF size;
    int columns = 1;
};

/// `opacity` runs from 0 to 1.
QColor with_alpha(QColor color, double opacity);
QColor mixed(const QColor& from, const QColor& to, double part);
double eased(double progress);
QRectF between(const QRectF& from, const QRectF& to, double part);

}  // namespace warpglass
