#include "app/gui/views/view.h"

#include <QCoreApplication>
#include <algorithm>

#include "app/common/qt_text.h"

namespace warpglass {

void Stage::on_snapshot(const QObject* owner, const std::function<void()>& action) const {
    QObject::connect(&runner_, &Runner::updated, owner, action);
    QObject::connect(&runner_, &Runner::plan_changed, owner, action);
}

void View::set_compact(bool is_compact) {
    is_compact_ = is_compact;
    for (QWidget* part : extras_) part->setVisible(!is_compact);
}

bool View::is_busy() const {
    return std::ranges::any_of(batches_, [](const auto& batch) { return batch->is_running(); });
}

void View::stop_work() {
    for (const auto& batch : batches_) batch->stop();
}

std::optional<double> View::seconds_left() const {
    std::optional<double> longest;
    for (const auto& batch : batches_) longest = std::max(longest, batch->seconds_left());
    return longest;
}

void View::leave() {
    for (const auto& batch : batches_) {
        if (batch->is_running()) batch->clear();
    }
}

Canvas* View::pane(const QString& name, const QString& description, Canvas::Draw draw) {
    auto* canvas = new Canvas(stage_.look, name, [this, draw = std::move(draw)](Painter& painter) {
        if (is_ready()) draw(painter);
    });
    canvas->setAccessibleDescription(description);
    // Spots refer to the run that they were drawn from.
    stage_.on_snapshot(canvas, [canvas] { canvas->forget_spots(); });
    return canvas;
}

QString View::cycle_label() const {
    if (!stage_.snapshot().run) return {};
    const Run& run = stage_.run();
    if (run.plan->scenario.has_stand_in()) return QCoreApplication::translate("View", "stand-in: no time");
    const QString total = grouped(run.cycles) + (run.is_over ? "" : "+");
    const Cycle now = std::max<Cycle>(stage_.now(), 0);  // the first blocks fly in from before the start
    return QCoreApplication::translate("View", "model cycle %1 of %2").arg(grouped(now), total);
}

}  // namespace warpglass
