#include "app/gui/widgets/painter.h"

#include <algorithm>
#include <cmath>

#include "app/gui/widgets/stamps.h"

namespace warpglass {
namespace {

constexpr double least_size = 10;

QFont font_of(const TextStyle& style) {
    return style.is_mono ? Look::mono(style.size) : Look::font(style.size, style.is_bold);
}

/// The share of the spare width that lies left of a text.
double indent_of(Qt::Alignment align) {
    if (align.testFlag(Qt::AlignRight)) return 1;
    return align.testFlag(Qt::AlignHCenter) ? 0.5 : 0;
}

}  // namespace

double Painter::width_of(const QString& text, const TextStyle& style) {
    return shaped(text, style.size, style.is_bold, style.is_mono).width;
}

double Painter::text(const QRectF& in, const QString& text, const TextStyle& style) {
    if (text.isEmpty()) return 0;
    TextStyle fitted = style;
    const auto fits = [&] { return width_of(text, fitted) <= in.width() + 1; };
    // Translations run longer. Code keeps its size, or its columns would not line up.
    while (!style.is_mono && fitted.size - 1 >= std::max(least_size, style.size * 0.75) && !fits()) --fitted.size;
    QString shown = text;
    if (!fits()) {
        shown = QFontMetricsF(font_of(fitted)).elidedText(text, Qt::ElideRight, in.width());
        spot({in, [text](QPointF) { return text; }, {}, !style.is_mono});
    }
    const ShapedText& line = shaped(shown, fitted.size, fitted.is_bold, fitted.is_mono);
    const double indent = indent_of(style.align);
    device.setFont(line.font);
    device.setPen(style.color.isValid() ? style.color : colors.text);
    device.drawStaticText(QPointF(in.left() + indent * (in.width() - line.width), in.center().y() - line.height / 2),
                          line.glyphs);
    return line.width;
}

void Painter::paragraph(const QRectF& in, const QString& text, const TextStyle& style) {
    TextStyle fitted = style;
    const auto fits = [&] {
        return QFontMetricsF(font_of(fitted)).boundingRect(in, Qt::TextWordWrap, text).height() <= in.height() + 1;
    };
    while (fitted.size > least_size && !fits()) --fitted.size;
    if (fitted.size <= least_size && !fits()) spot({in, [text](QPointF) { return text; }, {}, true});
    device.setFont(font_of(fitted));
    device.setPen(style.color.isValid() ? style.color : colors.text);
    device.drawText(in, static_cast<int>(style.align) | Qt::TextWordWrap, text);
}

void Painter::box(const QRectF& in, const QColor& fill, double radius, const QColor& border) {
    const bool is_stamped = stamp_box(device, in, fill, radius, border);
    if (is_stamped) return;
    if (radius == 0 && !border.isValid()) {
        device.fillRect(in, fill);
        return;
    }
    device.setPen(border.isValid() ? QPen(border) : QPen(Qt::NoPen));
    device.setBrush(fill.alpha() > 0 ? QBrush(fill) : QBrush());
    device.drawRoundedRect(border.isValid() ? in.adjusted(0.5, 0.5, -0.5, -0.5) : in, radius, radius);
}

void Painter::outline(const QRectF& in, const QColor& color, double radius, double width, Qt::PenStyle style) {
    device.setPen(QPen(color, width, style));
    device.setBrush(Qt::NoBrush);
    device.drawRoundedRect(in, radius, radius);
}

void Painter::hatch(const QRectF& in, const QColor& color) { device.fillRect(in, QBrush(color, Qt::BDiagPattern)); }

void Painter::line(QPointF from, QPointF to, const QColor& color, double width) {
    device.setPen(QPen(color, width, Qt::SolidLine, Qt::RoundCap));
    device.drawLine(from, to);
}

void Painter::dot(QPointF centre, double radius, const QColor& fill) {
    box({centre - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius)}, fill, radius);
}

void Painter::stroke(const QPainterPath& path, const QColor& color, double width, Qt::PenStyle style) {
    device.strokePath(path, QPen(color, width, style, Qt::FlatCap, Qt::RoundJoin));
}

void Painter::chip(const QRectF& in, const QColor& fill, const QString& label, double radius, double text_size) {
    box(in, fill, radius);
    TextStyle style{text_size, Look::text_color_on(fill), true, Qt::AlignHCenter};
    if (width_of(label, style) > in.width() - 2) style.size = least_size - 1;
    if (width_of(label, style) <= in.width() && style.size <= in.height() + 1) text(in, label, style);
}

void Painter::meter(const QRectF& bar, double fraction, const QColor& color, const QString& value) {
    QRectF track = bar;
    text(take_right(track, 36, 4), value, {13, {}, true, Qt::AlignRight});
    box(track, colors.well);
    track.setWidth(track.width() * std::clamp(fraction, 0.0, 1.0));
    box(track, color);
}

void Painter::explain(const QRectF& in, const QString& tip) {
    spot({in, [tip](QPointF) { return tip; }, {}});
}

QRectF take_top(QRectF& from, double height, double gap) {
    from.setTop(from.top() + height + gap);
    return {from.left(), from.top() - gap - height, from.width(), height};
}

QRectF take_bottom(QRectF& from, double height, double gap) {
    from.setBottom(from.bottom() - height - gap);
    return {from.left(), from.bottom() + gap, from.width(), height};
}

QRectF take_left(QRectF& from, double width, double gap) {
    from.setLeft(from.left() + width + gap);
    return {from.left() - gap - width, from.top(), width, from.height()};
}

QRectF take_right(QRectF& from, double width, double gap) {
    from.setRight(from.right() - width - gap);
    return {from.right() + gap, from.top(), width, from.height()};
}

Tiling::Tiling(const QRectF& in, int count, double aspect, double largest) : origin(in.topLeft()), size(0, 0) {
    count = std::max(count, 1);
    for (int across = 1; across <= std::min(count, 1000); ++across) {
        const double width = std::min({in.width() / across, in.height() / divide_up(count, across) * aspect, largest});
        if (width < size.width()) continue;
        size = {width, width / aspect};
        columns = across;
    }
}

Tiling::Tiling(const QRectF& in, int column_count, int row_count)
    : origin(in.topLeft()), size(in.width() / column_count, in.height() / row_count), columns(column_count) {}

QRectF Tiling::cell(int index, double gap) const {
    const int row = index / columns;
    return {origin + QPointF(index % columns * size.width(), row * size.height()), size - QSizeF(gap, gap)};
}

int Tiling::index_at(QPointF point) const {
    const QPointF offset = point - origin;
    const int column = std::clamp(static_cast<int>(offset.x() / size.width()), 0, columns - 1);
    return std::max(0, static_cast<int>(offset.y() / size.height())) * columns + column;
}

QColor with_alpha(QColor color, double opacity) {
    color.setAlphaF(static_cast<float>(opacity));
    return color;
}

QColor mixed(const QColor& from, const QColor& to, double part) {
    const auto mix = [&](int first, int second) { return qRound(std::lerp(first, second, part)); };
    return {mix(from.red(), to.red()), mix(from.green(), to.green()), mix(from.blue(), to.blue())};
}

double eased(double progress) {
    const double part = std::clamp(progress, 0.0, 1.0);
    return part * part * (3 - 2 * part);
}

QRectF between(const QRectF& from, const QRectF& to, double part) {
    return {from.topLeft() + (to.topLeft() - from.topLeft()) * part, from.size() + (to.size() - from.size()) * part};
}

}  // namespace warpglass
