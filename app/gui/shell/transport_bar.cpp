#include "app/gui/shell/transport_bar.h"

#include <QComboBox>
#include <QPainter>
#include <QShortcut>
#include <cmath>

#include "app/common/qt_text.h"

namespace warpglass {
namespace {

constexpr int scrubber_steps = 1'000'000;

enum class Glyph : std::uint8_t { Restart, Back, Play, Forward, NextEvent };

class GlyphButton : public QAbstractButton {
public:
    GlyphButton(const Look& look, const Playback& playback, Glyph glyph)
        : look_(look), playback_(playback), glyph_(glyph) {
        setFocusPolicy(Qt::TabFocus);
        setCursor(Qt::PointingHandCursor);
        setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
        connect(&playback, &Playback::playing_changed, this, qOverload<>(&QWidget::update));
        connect(&look, &Look::changed, this, &QWidget::updateGeometry);
    }

    QSize sizeHint() const override { return {look_.scaled(34), look_.scaled(34)}; }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const Colors& colors = look_.colors();
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.translate(QRectF(rect()).center());
        painter.scale(look_.zoom(), look_.zoom());
        if (glyph_ == Glyph::Restart || glyph_ == Glyph::Back) painter.scale(-1, 1);
        painter.setPen(hasFocus() ? QPen(colors.text, 1, Qt::DotLine) : QPen(Qt::NoPen));
        painter.setBrush(glyph_ == Glyph::Play ? QBrush(colors.accent) : QBrush());
        painter.drawEllipse(QPointF(), 16, 16);

        const QColor color = glyph_ == Glyph::Play ? colors.page : colors.text;
        painter.setPen(QPen(color, 2.2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.setBrush(color);
        if (glyph_ == Glyph::Back || glyph_ == Glyph::Forward) {
            painter.drawPolyline(QPolygonF({{-4, -7}, {4, 0}, {-4, 7}}));
        } else if (glyph_ == Glyph::Play && playback_.is_playing()) {
            for (const double left : {-4.5, 2.5}) painter.drawRect(QRectF(left, -6, 2, 12));
        } else {
            painter.drawPolygon(QPolygonF({{-4, -6}, {glyph_ == Glyph::Play ? 6.0 : 3.0, 0}, {-4, 6}}));
            if (glyph_ != Glyph::Play) painter.drawLine(QPointF(7, -7), QPointF(7, 7));
        }
    }

private:
    const Look& look_;
    const Playback& playback_;
    Glyph glyph_;
};

}  // namespace

TransportBar::TransportBar(const Look& look, Playback& playback, QWidget& window,
                           const std::function<void()>& stop_work)
    : playback_(playback),
      scrubber_(new Slider(look, tr("Position in the run"))),
      position_(make_label({})),
      stop_(make_button({}, "menu", stop_work)) {
    setObjectName("transport");
    setAttribute(Qt::WA_StyledBackground);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(12, 7, 16, 6);
    layout->setSpacing(2);
    const auto add = [&](Glyph glyph, const QString& name, const QKeySequence& key,
                         const std::function<void()>& action) {
        auto* button = new GlyphButton(look, playback, glyph);
        button->setAccessibleName(name);
        button->setToolTip(QString("%1 (%2)").arg(name, key.toString(QKeySequence::NativeText)));
        connect(button, &QAbstractButton::clicked, this, action);
        connect(new QShortcut(key, &window), &QShortcut::activated, this, action);
        layout->addWidget(button);
    };
    add(Glyph::Restart, tr("Restart"), Qt::Key_R, [this] { playback_.seek(0); });
    add(Glyph::Back, tr("Step back"), Qt::Key_Comma, [this] { playback_.step(-1); });
    add(Glyph::Play, tr("Play or pause"), Qt::Key_Space, [this] { playback_.set_playing(!playback_.is_playing()); });
    add(Glyph::Forward, tr("Step"), Qt::Key_Period, [this] { playback_.step(1); });
    add(Glyph::NextEvent, tr("Next event"), Qt::Key_N, [this] { playback_.go_to_next_event(); });

    auto* speed = new QComboBox;
    speed->setAccessibleName(tr("Speed"));
    for (const double factor : {0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 16.0, 64.0, 1000.0})
        speed->addItem(tr("Speed %1×").arg(brief(factor, 2)), factor);
    speed->setCurrentIndex(speed->findData(1.0));
    connect(speed, &QComboBox::currentIndexChanged, this,
            [this, speed] { playback_.set_speed(speed->currentData().toDouble()); });
    layout->addSpacing(8);
    layout->addWidget(speed);
    layout->addSpacing(10);
    layout->addWidget(scrubber_, 1);
    layout->addWidget(stop_);
    layout->addWidget(position_);

    scrubber_->setRange(0, scrubber_steps);
    connect(scrubber_, &QSlider::sliderPressed, this, [this] { playback_.set_playing(false); });
    connect(scrubber_, &QSlider::valueChanged, this, [this](int value) {
        const double wanted = playback_.timeline().length() * value / scrubber_steps;
        if (scrubber_->isSliderDown() || std::abs(wanted - playback_.position()) > 1) {
            playback_.seek(std::round(wanted));
        } else {
            playback_.step(wanted > playback_.position() ? 1 : -1);
        }
    });
    scrubber_->setPageStep(scrubber_steps / 20);
    position_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    look.follow(this, [this, &look] { position_->setFixedWidth(look.scaled(230)); });
}

void TransportBar::show_status(const QString& position, const QString& work) {
    const QSignalBlocker quiet(scrubber_);
    scrubber_->setValue(qRound(share(playback_.position(), playback_.timeline().length()) * scrubber_steps));
    scrubber_->setEnabled(playback_.timeline().length() > 0);
    position_->setText(position);
    stop_->setText(work);
    stop_->setVisible(!work.isEmpty());
}

}  // namespace warpglass
