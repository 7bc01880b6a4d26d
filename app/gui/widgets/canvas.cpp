#include "app/gui/widgets/canvas.h"

#include <QMouseEvent>
#include <QToolTip>
#include <algorithm>

namespace warpglass {

void show_tip(QWidget* over, QPoint global, const QString& text) {
    QStringList lines = text.toHtmlEscaped().split('\n');
    if (lines.size() > 1) lines.front() = "<b>" + lines.front() + "</b>";
    const QString wrap = text.section('\n', -1).size() > 70 ? "<p>" : "<p style='white-space:pre'>";
    QToolTip::showText(global, text.isEmpty() ? QString() : wrap + lines.join("<br>") + "</p>", over);
}

Canvas::Canvas(const Look& look, const QString& name, Draw draw) : look_(look), draw_(std::move(draw)) {
    setAccessibleName(name);
    setMouseTracking(true);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    connect(&look, &Look::changed, this, qOverload<>(&QWidget::update));
}

void Canvas::set_height(double height) {
    look_.follow(this, [this, height] { setFixedHeight(look_.scaled(height)); });
}

void Canvas::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paint(painter);
}

QStringList Canvas::clipped_texts() const {
    QStringList texts;
    for (const Spot& spot : spots_) {
        if (spot.holds_clipped_text) texts << spot.tip({});
    }
    return texts;
}

void Canvas::paint(QPainter& device) {
    device.setRenderHint(QPainter::Antialiasing);
    device.scale(look_.zoom(), look_.zoom());
    spots_.clear();
    Painter painter(device, look_, QSizeF(size()) / look_.zoom(), spots_);
    draw_(painter);
    const std::vector<const Spot*> targets = hasFocus() ? actionable() : std::vector<const Spot*>();
    if (!targets.empty())
        painter.outline(targets[focused_ % targets.size()]->area, painter.colors.accent, 4, 1.5, Qt::DotLine);
}

const Spot* Canvas::spot_at(QPointF point, bool must_act) const {
    const auto topmost = std::find_if(spots_.rbegin(), spots_.rend(), [&](const Spot& spot) {
        return (must_act ? spot.act != nullptr : spot.tip != nullptr) && spot.area.contains(point);
    });
    return topmost == spots_.rend() ? nullptr : &*topmost;
}

std::vector<const Spot*> Canvas::actionable() const {
    std::vector<const Spot*> targets;
    for (const Spot& spot : spots_) {
        if (spot.act) targets.push_back(&spot);
    }
    return targets;
}

void Canvas::act(const Spot& spot, QPointF point) {
    const auto action = spot.act;  // acting may repaint, which replaces the spots
    action(point);
    parentWidget()->update();
}

bool Canvas::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const QPointF point = QPointF(help->pos()) / look_.zoom();
    const Spot* spot = spot_at(point, false);
    show_tip(this, help->globalPos(), spot == nullptr ? QString() : spot->tip(point));
    return true;
}

void Canvas::mousePressEvent(QMouseEvent* event) {
    const QPointF point = event->position() / look_.zoom();
    if (const Spot* spot = spot_at(point, true)) act(*spot, point);
}

void Canvas::mouseMoveEvent(QMouseEvent* event) {
    setCursor(spot_at(event->position() / look_.zoom(), true) != nullptr ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

void Canvas::wheelEvent(QWheelEvent* event) {
    event->setAccepted(on_wheel != nullptr);
    if (on_wheel) on_wheel(event->angleDelta().y() / 120.0);
    update();
}

void Canvas::keyPressEvent(QKeyEvent* event) {
    const std::vector<const Spot*> targets = actionable();
    const int count = count_of(targets);
    if (count > 0 && (event->key() == Qt::Key_Down || event->key() == Qt::Key_Up)) {
        focused_ = (focused_ + (event->key() == Qt::Key_Down ? 1 : count - 1)) % count;
        const Spot& spot = *targets[focused_];
        const QPoint below = (spot.area.bottomLeft() * look_.zoom()).toPoint();
        show_tip(this, mapToGlobal(below), spot.tip ? spot.tip(spot.area.center()) : QString());
        update();
    } else if (count > 0 && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)) {
        act(*targets[focused_ % count], targets[focused_ % count]->area.center());
    } else {
        QWidget::keyPressEvent(event);
    }
}

}  // namespace warpglass
