#include "app/gui/widgets/controls.h"

#include <QMouseEvent>
#include <QPainter>
#include <algorithm>

namespace warpglass {
namespace {

constexpr double knob_room = 9;

}  // namespace

QLabel* make_label(const QString& text, const char* role, bool wraps) {
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    label->setProperty("role", role);
    label->setWordWrap(wraps);
    return label;
}

QPushButton* make_button(const QString& text, const char* role, std::function<void()> action) {
    auto* button = new QPushButton(text);
    button->setProperty("role", role);
    button->setFocusPolicy(Qt::TabFocus);
    button->setCursor(Qt::PointingHandCursor);
    if (action) QObject::connect(button, &QPushButton::clicked, button, std::move(action));
    return button;
}

QWidget* stack(Qt::Orientation orientation, std::initializer_list<std::pair<QWidget*, int>> parts, int spacing) {
    auto* holder = new QWidget;
    auto* layout =
        new QBoxLayout(orientation == Qt::Horizontal ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom, holder);
    layout->setContentsMargins({});
    layout->setSpacing(spacing);
    for (const auto& [part, stretch] : parts)
        part == nullptr ? layout->addStretch(stretch) : layout->addWidget(part, stretch);
    return holder;
}

Slider::Slider(const Look& look, const QString& name) : QSlider(Qt::Horizontal), look_(look) {
    setAccessibleName(name);
    setFocusPolicy(Qt::StrongFocus);
    connect(&look, &Look::changed, this, &QWidget::updateGeometry);
}

void Slider::set_shaded(std::vector<std::pair<int, int>> ranges) {
    shaded_ = std::move(ranges);
    update();
}

double Slider::x_of(int value) const {
    const double margin = knob_room * look_.zoom();
    return margin + (width() - 2 * margin) * std::clamp(share(value - minimum(), maximum() - minimum()), 0.0, 1.0);
}

void Slider::paintEvent(QPaintEvent* /*event*/) {
    const Colors& colors = look_.colors();
    const double zoom = look_.zoom();
    const double y = height() / 2.0;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const auto stroke = [&](int to, const QColor& color) {
        painter.setPen(QPen(color, 4 * zoom, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(QPointF(x_of(minimum()), y), QPointF(x_of(to), y));
    };
    stroke(maximum(), colors.line);
    stroke(value(), colors.accent);
    for (const auto& [from, to] : shaded_) {
        const QRectF band(QPointF(x_of(from), y - 5 * zoom), QPointF(x_of(to), y + 5 * zoom));
        painter.fillRect(band, QColor(colors.danger.red(), colors.danger.green(), colors.danger.blue(), 40));
        painter.fillRect(band, QBrush(colors.danger, Qt::BDiagPattern));
    }
    painter.setPen(QPen(colors.accent, 2 * zoom));
    painter.setBrush(hasFocus() ? colors.accent : colors.page);
    painter.drawEllipse(QPointF(x_of(value()), y), 7 * zoom, 7 * zoom);
}

void Slider::mousePressEvent(QMouseEvent* event) {
    setSliderDown(true);
    mouseMoveEvent(event);
}

void Slider::mouseMoveEvent(QMouseEvent* event) {
    if (!isSliderDown() || maximum() == minimum()) return;
    const double part =
        std::clamp((event->position().x() - x_of(minimum())) / (x_of(maximum()) - x_of(minimum())), 0.0, 1.0);
    setValue(part == 1 ? maximum()
                       : qRound((minimum() + part * (maximum() - minimum())) / singleStep()) * singleStep());
}

void Slider::mouseReleaseEvent(QMouseEvent* /*event*/) { setSliderDown(false); }

void Slider::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Right || event->key() == Qt::Key_Up) {
        setValue((value() / singleStep() + 1) * singleStep());
    } else if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Down) {
        setValue((divide_up(value(), singleStep()) - 1) * singleStep());
    } else {
        QSlider::keyPressEvent(event);
    }
}

}  // namespace warpglass
