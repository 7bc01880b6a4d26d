#include "app/gui/widgets/controls.h"

#include <QMouseEvent>
#include <QPainter>
#include <algorithm>

#include "app/gui/widgets/glossary.h"

namespace warpglass {
namespace {

constexpr double knob_room = 9;

/// While it has the focus, Space and Enter press it, and don't reach the transport.
class Button : public QPushButton {
public:
    using QPushButton::QPushButton;

protected:
    bool event(QEvent* event) override {
        const bool is_key = event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress;
        const int key = is_key ? static_cast<QKeyEvent*>(event)->key() : 0;
        if (key != Qt::Key_Space && key != Qt::Key_Return && key != Qt::Key_Enter) return QPushButton::event(event);
        event->accept();
        if (event->type() == QEvent::KeyPress) animateClick();
        return true;
    }
};

}  // namespace

QLabel* make_label(const QString& text, const char* role, bool wraps) {
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    label->setProperty("role", role);
    label->setWordWrap(wraps);
    return label;
}

QLabel* make_term(const QString& text, const QString& glossary_key) {
    QLabel* label = make_label(text, "muted");
    label->setToolTip("<p>" + Glossary::meaning(glossary_key).toHtmlEscaped());
    return label;
}

QComboBox* make_combo(const QStringList& items) {
    auto* box = new QComboBox;
    box->addItems(items);
    box->setMaxVisibleItems(22);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    return box;
}

QPushButton* make_button(const QString& text, const char* role, std::function<void()> action) {
    auto* button = new Button(text);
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
    for (const auto& [part, stretch] : parts) {
        if (part == nullptr) {
            layout->addStretch(stretch);
        } else {
            layout->addWidget(part, stretch);
        }
    }
    return holder;
}

void fill(QWidget& holder, QWidget* content) {
    auto* layout = new QVBoxLayout(&holder);
    layout->setContentsMargins({});
    layout->addWidget(content);
}

void scroll_column(QScrollArea& area, QWidget* column) {
    column->setObjectName("sideContent");
    column->layout()->setContentsMargins(15, 12, 13, 8);
    column->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    area.setObjectName("side");
    area.setWidget(column);
    area.setWidgetResizable(true);
    area.setFocusPolicy(Qt::NoFocus);
    area.setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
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
