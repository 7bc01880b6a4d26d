#pragma once

#include <QColor>
#include <QPainter>
#include <QStaticText>
#include <QString>

namespace warpglass {

/// Shapes and texts that are prepared once and then stamped. A frame holds thousands, and smoothing each outline or
/// shaping each word anew takes several times as long as a frame may.

/// Draws on whole pixels. False where the painter makes vectors, or the box is too thin to snap.
bool stamp_box(QPainter& painter, const QRectF& in, const QColor& fill, double radius, const QColor& border);

struct ShapedText {
    QFont font;
    QStaticText glyphs;
    double width = 0;
    double height = 0;
};

/// Valid until the next call.
const ShapedText& shaped(const QString& text, double pixels, bool is_bold, bool is_mono);

}  // namespace warpglass
