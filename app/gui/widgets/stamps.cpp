#include "app/gui/widgets/stamps.h"

#include <QCache>
#include <QFontMetricsF>
#include <QLocale>
#include <QPaintEngine>

#include "app/gui/style/look.h"

namespace warpglass {
namespace {

constexpr int largest_whole_stamp = 64;

/// What a box looks like, in the device's pixels.
struct BoxKey {
    int width;
    int height;
    int radius;
    int border_width;
    QRgb fill;
    QRgb border;

    bool operator==(const BoxKey&) const = default;
    friend std::size_t qHash(const BoxKey& key, std::size_t seed) { return qHashBits(&key, sizeof key, seed); }
};

struct TextKey {
    QString text;
    int pixels;
    bool is_bold;
    bool is_mono;
    QLocale::Language language;  ///< It decides the font.

    bool operator==(const TextKey&) const = default;
    friend std::size_t qHash(const TextKey& key, std::size_t seed) { return qHashMulti(seed, key.text, key.pixels); }
};

const QImage& box_image(const BoxKey& key) {
    static QCache<BoxKey, QImage> images(2000);
    if (const QImage* known = images.object(key)) return *known;
    auto* image = new QImage(key.width, key.height, QImage::Format_ARGB32_Premultiplied);
    image->fill(Qt::transparent);
    QPainter painter(image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(key.border_width > 0 ? QPen(QColor::fromRgba(key.border), key.border_width) : QPen(Qt::NoPen));
    painter.setBrush(QColor::fromRgba(key.fill));
    const double inset = key.border_width / 2.0;
    painter.drawRoundedRect(QRectF(image->rect()).adjusted(inset, inset, -inset, -inset), key.radius, key.radius);
    images.insert(key, image);
    return *image;
}

/// The corners come from a small box, and the rest is filled.
void stamp_large(QPainter& painter, const QRect& box, BoxKey key, int corner) {
    const QColor fill = QColor::fromRgba(key.fill);
    const int edge = key.border_width;
    key.width = key.height = 2 * corner;
    for (const int right : {0, 1}) {
        for (const int low : {0, 1}) {
            painter.drawImage(box.topLeft() + QPoint(right * (box.width() - corner), low * (box.height() - corner)),
                              box_image(key), {right * corner, low * corner, corner, corner});
        }
    }
    const QRect middle = box.adjusted(0, corner, 0, -corner);
    const QRect spine = box.adjusted(corner, 0, -corner, 0);
    if (fill.alpha() > 0) {
        painter.fillRect(middle, fill);
        for (const int top : {box.top(), middle.bottom() + 1})
            painter.fillRect(spine.left(), top, spine.width(), corner, fill);
    }
    if (edge == 0) return;
    const QColor border = QColor::fromRgba(key.border);
    for (const int left : {box.left(), box.right() + 1 - edge})
        painter.fillRect(left, middle.top(), edge, middle.height(), border);
    for (const int top : {box.top(), box.bottom() + 1 - edge})
        painter.fillRect(spine.left(), top, spine.width(), edge, border);
}

}  // namespace

bool stamp_box(QPainter& painter, const QRectF& in, const QColor& fill, double radius, const QColor& border) {
    if (painter.paintEngine()->type() != QPaintEngine::Raster) return false;
    // Unsmoothed, a plain fill is on whole pixels already.
    if (radius == 0 && !border.isValid() && !painter.testRenderHint(QPainter::Antialiasing)) return false;
    const QTransform logical = painter.worldTransform();
    const double density = painter.device()->devicePixelRatioF();
    const double scale = logical.m11() * density;
    const QRectF exact = (logical * QTransform::fromScale(density, density)).mapRect(in);
    if (!(in.width() * scale >= 1 && in.height() * scale >= 1 && exact.width() < 1e5 && exact.height() < 1e5))
        return false;
    const QRect box(QPoint(qRound(exact.left()), qRound(exact.top())),
                    QPoint(qRound(exact.right()) - 1, qRound(exact.bottom()) - 1));
    const BoxKey key{.width = box.width(),
                     .height = box.height(),
                     .radius = qRound(radius * scale),
                     .border_width = border.isValid() ? std::max(1, static_cast<int>(scale + 0.25)) : 0,
                     .fill = fill.rgba(),
                     .border = border.rgba()};
    const int corner = key.radius + key.border_width + 1;

    painter.setWorldTransform(QTransform::fromScale(1 / density, 1 / density));
    if (key.radius == 0 && key.border_width == 0) {
        painter.fillRect(box, fill);
    } else if (std::max(box.width(), box.height()) <= largest_whole_stamp ||
               std::min(box.width(), box.height()) < 2 * corner) {
        painter.drawImage(box.topLeft(), box_image(key));
    } else {
        stamp_large(painter, box, key, corner);
    }
    painter.setWorldTransform(logical);
    return true;
}

const ShapedText& shaped(const QString& text, double pixels, bool is_bold, bool is_mono) {
    static QCache<TextKey, ShapedText> texts(4000);
    const TextKey key{text, qRound(pixels), is_bold, is_mono, QLocale().language()};
    if (const ShapedText* known = texts.object(key)) return *known;
    auto* made = new ShapedText{is_mono ? Look::mono(pixels) : Look::font(pixels, is_bold),
                                QStaticText(QString(text).replace('\n', ' '))};
    made->glyphs.setTextFormat(Qt::PlainText);
    const QFontMetricsF metrics(made->font);
    made->width = metrics.horizontalAdvance(text);
    made->glyphs.prepare({}, made->font);
    made->height = made->glyphs.size().height();
    texts.insert(key, made);
    return *made;
}

}  // namespace warpglass
