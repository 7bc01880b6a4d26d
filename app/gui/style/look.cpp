#include "app/gui/style/look.h"

#include <QApplication>
#include <QPalette>
#include <algorithm>
#include <array>

#include "app/common/bundled.h"
#include "app/common/qt_text.h"

namespace warpglass {
namespace {

const Colors light{.page = 0xFFFFFF,
                   .panel = 0xF4F6F9,
                   .well = 0xF1F3F7,
                   .line = 0xD9DEE6,
                   .text = 0x1B2430,
                   .muted = 0x5B6675,
                   .accent = 0x0B62C8,
                   .accent_wash = 0xE9F2FD,
                   .danger = 0xB3261E,
                   .lit = 0xFFF0CC,
                   .lanes_together = 0x5E6977};
const Colors dark{.page = 0x14181F,
                  .panel = 0x1C222B,
                  .well = 0x232A35,
                  .line = 0x38414F,
                  .text = 0xE8ECF2,
                  .muted = 0x9FAABA,
                  .accent = 0x6CB0FF,
                  .accent_wash = 0x1B2D45,
                  .danger = 0xFF8A80,
                  .lit = 0x4A3E1B,
                  .lanes_together = 0x8A96A6};

constexpr double least_zoom = 0.7;
constexpr double most_zoom = 3;
constexpr int zoom_gathering_ms = 120;

QPalette palette_of(const Colors& colors) {
    QPalette palette(colors.text, colors.panel, colors.line, colors.line, colors.line, colors.text, colors.text,
                     colors.page, colors.page);
    palette.setColor(QPalette::Highlight, colors.accent);
    palette.setColor(QPalette::HighlightedText, colors.page);
    palette.setColor(QPalette::Link, colors.accent);
    palette.setColor(QPalette::AlternateBase, colors.panel);
    palette.setColor(QPalette::PlaceholderText, colors.muted);
    palette.setColor(QPalette::Disabled, QPalette::Text, colors.muted);
    return palette;
}

}  // namespace

Look::Look() {
    QApplication::setStyle("Fusion");
    zoom_due_.setSingleShot(true);
    zoom_due_.setInterval(zoom_gathering_ms);
    connect(&zoom_due_, &QTimer::timeout, this, [this] {
        if (wanted_zoom_ != zoom_) set_zoom(wanted_zoom_);
    });
    apply();
}

void Look::follow(const QObject* owner, const std::function<void()>& apply) const {
    connect(this, &Look::changed, owner, apply);
    apply();
}

void Look::set_dark(bool is_dark) {
    is_dark_ = is_dark;
    apply();
}

void Look::set_zoom(double zoom) {
    zoom_ = std::clamp(zoom, least_zoom, most_zoom);
    wanted_zoom_ = zoom_;
    apply();
}

void Look::zoom_by(double step) {
    wanted_zoom_ = std::clamp(wanted_zoom_ + step, least_zoom, most_zoom);
    if (!zoom_due_.isActive()) zoom_due_.start();
}

void Look::set_motion(bool has_motion) {
    has_motion_ = has_motion;
    Q_EMIT changed();
}

void Look::apply() {
    colors_ = is_dark_ ? dark : light;
    QString sheet = qt(resource_text("style/widgets.qss"));
    const std::array<std::pair<const char*, QColor>, 9> names{{{"page", colors_.page},
                                                               {"panel", colors_.panel},
                                                               {"well", colors_.well},
                                                               {"line", colors_.line},
                                                               {"text", colors_.text},
                                                               {"muted", colors_.muted},
                                                               {"accent", colors_.accent},
                                                               {"wash", colors_.accent_wash},
                                                               {"danger", colors_.danger}}};
    for (const auto& [name, color] : names) sheet.replace(QString("$") + name, color.name());
    // The sheet's lengths are in "pt", which stands for pixels at a zoom of 1.
    for (int length = 40; length > 0; --length)
        sheet.replace(QString(" %1pt").arg(length), QString(" %1px").arg(scaled(length)));
    // Each of these three visits every widget, so none is made without need.
    if (QApplication::palette().window().color() != colors_.page || qApp->styleSheet().isEmpty())
        QApplication::setPalette(palette_of(colors_));
    // The sheet gives each widget its font's size.
    if (QApplication::font().families() != font(1).families()) QApplication::setFont(font(13));
    // Replacing one sheet by another restyles each widget once per ancestor, and taking it off first doesn't.
    qApp->setStyleSheet({});
    qApp->setStyleSheet(sheet);
    Q_EMIT changed();
}

QColor Look::block(int block_slot) {
    constexpr std::array<QRgb, 8> shades{0x1F66C1, 0x8FCBF5, 0x6A45B8, 0xC3B2F0,
                                         0x0E7F99, 0x86DCE0, 0x3B4A9E, 0xA9BCF7};
    return shades[block_slot % shades.size()];
}

QColor Look::urgent_block(int block_slot) { return block_slot % 2 == 0 ? 0xD55E00 : 0xF5B26B; }

QColor Look::state(WarpState state) const {
    switch (state) {
        case WarpState::Issued: return is_dark_ ? 0x12A878 : 0x00704F;
        case WarpState::Eligible: return 0xA5DEC4;
        case WarpState::Fetch: return 0x8B939E;
        case WarpState::Memory: return 0xE69F00;
        case WarpState::Execution: return is_dark_ ? 0x978C58 : 0xE4D898;
        case WarpState::Barrier: return 0xD6759F;
        case WarpState::Throttled: return 0xC2410C;
        case WarpState::Paused: return is_dark_ ? 0x454D59 : 0x3F4650;
        case WarpState::HeldBack: return is_dark_ ? 0xA5714A : 0x7A4A21;
        case WarpState::Absent: break;
    }
    return colors_.well;
}

QColor Look::series(int index) {
    constexpr std::array<QRgb, 7> shades{0x1478BE, 0xE69F00, 0x009E73, 0xCC79A7, 0x56B4E9, 0xD55E00, 0xC9BB1E};
    return shades[index % shades.size()];
}

QColor Look::text_color_on(const QColor& fill) {
    return qGray(fill.rgb()) > 135 ? QColor(0x10151C) : QColor(Qt::white);
}

QFont Look::font(double pixels, bool is_bold) {
    // Chinese shares characters with Japanese, and the system might pick a font with the other's shapes.
    const bool is_chinese = QLocale().language() == QLocale::Chinese;
    QFont font(is_chinese ? QStringList{"Inter", "Noto Sans CJK SC"} : QStringList{"Inter"});
    font.setPixelSize(std::max(1, qRound(pixels)));
    font.setStyleStrategy(QFont::NoSubpixelAntialias);  // coloured fringes would show on a projector and in exports
    font.setWeight(is_bold ? QFont::Bold : QFont::Normal);
    return font;
}

QFont Look::mono(double pixels) {
    QFont font(QStringList{"DejaVu Sans Mono", "Menlo", "Consolas"});
    font.setStyleHint(QFont::Monospace);
    font.setPixelSize(std::max(1, qRound(pixels)));
    return font;
}

}  // namespace warpglass
