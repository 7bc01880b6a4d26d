#include "app/gui/widgets/canvas.h"

#include <QMouseEvent>
#include <QToolTip>
#include <algorithm>

namespace warpglass {

QString tip_html(const QString& text) {
    if (text.isEmpty()) return {};
    QStringList lines = text.toHtmlEscaped().split('\n');
    if (lines.size() > 1) lines.front() = "<b>" + lines.front() + "</b>";
    constexpr int longest_unwrapped_line = 70;
    const bool wraps = text.section('\n', -1).size() > longest_unwrapped_line;
    return QString(wraps ? "<p>" : "<p style='white-space:pre'>") + lines.join("<br>") + "</p>";
}

void show_tip(QWidget* over, QPoint global, const QString& text) { QToolTip::showText(global, tip_html(text), over); }

Canvas::Canvas(const Look& look, const QString& name, Draw draw) : look_(look), draw_(std::move(draw)) {
    setAccessibleName(name);
    setMouseTracking(true);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    connect(&look, &Look::changed, this, qOverload<>(&QWidget::update));
}

void Canvas::set_height(double height) {
    setSizePolicy(sizePolicy().horizontalPolicy(), QSizePolicy::Fixed);
    look_.follow(this, [this, height] { setFixedHeight(look_.scaled(height)); });
}

void Canvas::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    draw_on(painter, false);
}

void Canvas::paint(QPainter& device) { draw_on(device, true); }

QStringList Canvas::clipped_texts() const {
    QStringList texts;
    for (const Spot& spot : spots_) {
        if (spot.holds_clipped_text) texts << spot.tip({});
    }
    return texts;
}

void Canvas::draw_on(QPainter& device, bool is_for_export) {
    device.setRenderHint(QPainter::Antialiasing);
    device.scale(look_.zoom(), look_.zoom());
    spots_.clear();
    Painter painter(device, look_, QSizeF(size()) / look_.zoom(), spots_);
    painter.is_for_export = is_for_export;
    draw_(painter);
    if (is_for_export || !hasFocus()) return;
    const std::vector<const Spot*> targets = actionable();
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
    const Spot* spot = spot_at(point, true);
    if (spot != nullptr) act(*spot, point);
}

void Canvas::mouseMoveEvent(QMouseEvent* event) {
    setCursor(spot_at(event->position() / look_.zoom(), true) != nullptr ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

void Canvas::wheelEvent(QWheelEvent* event) {
    event->setAccepted(on_wheel != nullptr);
    if (on_wheel) on_wheel(event->angleDelta().y() / 120.0);
    update();
}

void Canvas::move_focus(int by) {
    const std::vector<const Spot*> targets = actionable();
    focused_ = (focused_ + by + count_of(targets)) % count_of(targets);
    const Spot& spot = *targets[focused_];
    const QPoint below = (spot.area.bottomLeft() * look_.zoom()).toPoint();
    if (spot.tip) show_tip(this, mapToGlobal(below), spot.tip(spot.area.center()));
    update();
}

void Canvas::keyPressEvent(QKeyEvent* event) {
    const std::vector<const Spot*> targets = actionable();
    if (targets.empty()) return QWidget::keyPressEvent(event);
    const Spot& focused = *targets[focused_ % targets.size()];
    switch (event->key()) {
        case Qt::Key_Down: return move_focus(1);
        case Qt::Key_Up: return move_focus(-1);
        case Qt::Key_Return:
        case Qt::Key_Enter: return act(focused, focused.area.center());
        default: return QWidget::keyPressEvent(event);
    }
}

}  // namespace warpglass
