#include "app/gui/shell/comparison.h"

#include <algorithm>

#include "app/common/qt_text.h"
#include "app/gui/widgets/scenario_text.h"
#include "core/trace/queries.h"

namespace warpglass {
namespace {

constexpr double seconds_per_run = 25;
constexpr double cycles_per_second = 12;

/// A run that a fault cut short is not a faster one.
bool is_whole(const Run& run) { return run.is_over && !run.fault; }

}  // namespace

Comparison::Comparison(const Look& look, const Scenario& scenario, ViewPane& live,
                       const std::function<void(double)>& seek)
    : live_(live) {
    document_.adopt(scenario);
    pane_ = std::make_unique<ViewPane>(look, document_, runner_, live.stage().extra_runs, live.stage().program,
                                       [this, seek](double position) { seek(shared_position(*pane_, position)); });
    QObject::connect(&document_, &Document::changed, &runner_, [this] { runner_.set_scenario(document_.scenario()); });
    runner_.set_scenario(scenario);
}

Comparison::~Comparison() { live_.runner().compare_with(nullptr); }

void Comparison::exchange_runs() {
    Runner& live = live_.runner();
    live.compare_with(runner_.snapshot().run);
    runner_.compare_with(live.snapshot().run);
}

double Comparison::cycles_per_us() const { return live_.runner().latest_planned().plan->gpu.timing.core_mhz; }

double Comparison::shared_position(ViewPane& of, double position) const {
    return of.runner().snapshot().run ? time_at(of.stage().run(), of.timeline().cycle_at(position)) * cycles_per_us()
                                      : 0;
}

Timeline Comparison::timeline(Tab tab) {
    double length = 0;
    double longest_us = 0;
    for (ViewPane* each : {pane_.get(), &live_}) {
        length = std::max(length, shared_position(*each, each->timeline().length()));
        if (each->runner().snapshot().run) longest_us = std::max(longest_us, each->stage().run().time_us);
    }
    for (ViewPane* each : {pane_.get(), &live_}) {
        if (each->runner().snapshot().run)
            each->stage().shared_cycles = static_cast<Cycle>(cycle_at(each->stage().run(), longest_us));
    }
    Timeline shared{.cycles = std::ceil(length), .steps_per_second = std::max(1.0, length / seconds_per_run)};
    if (tab == Tab::Scheduling) {
        shared.steps_per_second = cycles_per_second;
        shared.haste = [this](double) { return haste(); };
    }
    return shared;
}

double Comparison::haste() const {
    std::optional<double> least;
    for (ViewPane* each : {pane_.get(), &live_}) {
        const Timeline& own = each->timeline();
        const double position = each->stage().position;
        if (!own.haste || position >= own.length()) continue;
        const double wanted = own.haste(position);
        least = std::min(least.value_or(wanted), wanted);
    }
    return least.value_or(1);
}

void Comparison::set_cursor(double position) {
    for (ViewPane* each : {pane_.get(), &live_}) {
        if (!each->runner().snapshot().run) continue;
        const double cycle = cycle_at(each->stage().run(), position / cycles_per_us());
        each->set_cursor(each->timeline().position_of(cycle), cycle);
    }
}

QString Comparison::position_label(double position) const {
    const bool is_untimed = document_.scenario().has_stand_in() || live_.stage().document.scenario().has_stand_in();
    return is_untimed ? QString() : tr("%1 µs of model time").arg(decimal(position / cycles_per_us(), 3));
}

void Comparison::draw_strip(Painter& painter, double position) {
    painter.box(painter.area, painter.colors.panel, 8);
    QRectF room = painter.area.adjusted(12, 5, -12, -5);
    const QStringList changes = ScenarioText::differences(document_.scenario(), live_.stage().document.scenario());
    painter.text(take_top(room, 20, 1),
                 changes.isEmpty() ? tr("A run is pinned. Change anything to compare.") : changes.join("; "),
                 {13, {}, true});
    const Run* pinned = runner_.snapshot().run.get();
    const Run* now = live_.runner().snapshot().run.get();
    if (pinned == nullptr || now == nullptr) return;
    if (pinned->plan->scenario.has_stand_in() || now->plan->scenario.has_stand_in()) return;

    const double longest = std::max(pinned->time_us, now->time_us);
    const auto draw_row = [&](const Run& run, const QString& name, const QColor& color, const QString& verdict) {
        QRectF row = take_top(room, 15, 2);
        painter.text(take_left(row, 96), name, painter.muted());
        QString figures = tr("%1 µs, %2 µJ").arg(brief(run.time_us, 2), brief(run.energy_uj, 0));
        if (!is_whole(run)) figures = tr("%1, not to its end").arg(figures);
        painter.text(take_right(row, 230, 8), figures + verdict, {12});
        painter.box({row.left(), row.top() + 2, row.width() * share(run.time_us, longest), 11}, color);
        const double x = row.left() + row.width() * std::min(1.0, share(position / cycles_per_us(), longest));
        painter.line({x, row.top() - 1}, {x, row.bottom() + 1}, painter.colors.text, 2);
    };
    QString verdict;
    if (is_whole(*pinned) && is_whole(*now))
        verdict = ", " + tr("%1× as fast").arg(decimal(share(pinned->time_us, now->time_us), 2));
    const bool is_beside = !pane_->isHidden();
    draw_row(*pinned, is_beside ? tr("Pinned (left)") : tr("Pinned"), painter.colors.lanes_together, {});
    draw_row(*now, is_beside ? tr("Now (right)") : tr("Now"), painter.colors.accent, verdict);
}

}  // namespace warpglass
