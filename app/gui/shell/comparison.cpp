#include "app/gui/shell/comparison.h"

#include <algorithm>

#include "app/common/qt_text.h"
#include "app/gui/widgets/scenario_text.h"
#include "core/trace/queries.h"

namespace warpglass {

Comparison::Comparison(const Look& look, const Scenario& scenario, ViewPane& live,
                       const std::function<void(double)>& seek)
    : live_(live) {
    document_.adopt(scenario);
    pane_ = std::make_unique<ViewPane>(look, document_, runner_, live.stage().extra_runs,
                                       [this, seek](double position) { seek(shared_position(*pane_, position)); });
    QObject::connect(&document_, &Document::changed, &runner_, [this] { runner_.set_scenario(document_.scenario()); });
    runner_.set_scenario(scenario);
}

Comparison::~Comparison() { live_.stage().runner.compare_with(nullptr); }

void Comparison::exchange_runs() {
    Runner& live = live_.stage().runner;
    live.compare_with(runner_.snapshot().run);
    runner_.compare_with(live.snapshot().run);
}

double Comparison::cycles_per_us() const { return live_.stage().runner.plan()->gpu.timing.core_mhz; }

double Comparison::shared_position(ViewPane& of, double position) const {
    return of.stage().runner.run() ? time_at(of.stage().run(), of.timeline().cycle_at(position)) * cycles_per_us() : 0;
}

Timeline Comparison::timeline(Tab tab) {
    double length = 0;
    double longest_us = 0;
    for (ViewPane* each : {pane_.get(), &live_}) {
        length = std::max(length, shared_position(*each, each->timeline().length()));
        if (each->stage().runner.run()) longest_us = std::max(longest_us, each->stage().run().time_us);
    }
    for (ViewPane* each : {pane_.get(), &live_}) {
        if (each->stage().runner.run())
            each->stage().shared_cycles = static_cast<Cycle>(cycle_at(each->stage().run(), longest_us));
    }
    return {.cycles = std::ceil(length), .steps_per_second = tab == Tab::Scheduling ? 12 : std::max(1.0, length / 25)};
}

void Comparison::set_cursor(double position) {
    for (ViewPane* each : {pane_.get(), &live_}) {
        if (!each->stage().runner.run()) continue;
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
                 changes.isEmpty() ? tr("The left run is pinned. Change anything to compare.") : changes.join("; "),
                 {13, {}, true});
    const std::array runs{runner_.run(), live_.stage().runner.run()};
    if (!runs[0] || !runs[1] || runs[0]->plan->scenario.has_stand_in() || runs[1]->plan->scenario.has_stand_in())
        return;
    const double longest = std::max(runs[0]->time_us, runs[1]->time_us);
    for (const int side : {0, 1}) {
        const Run& run = *runs[side];
        QRectF row = take_top(room, 15, 2);
        painter.text(take_left(row, 96), side == 0 ? tr("Pinned (left)") : tr("Now (right)"), painter.muted());
        QString figures = tr("%1 µs, %2 µJ").arg(brief(run.time_us, 2), brief(run.energy_uj, 0));
        if (side == 1 && run.is_over && runs[0]->is_over)
            figures += ", " + tr("%1× as fast").arg(decimal(share(runs[0]->time_us, run.time_us), 2));
        painter.text(take_right(row, 230, 8), figures, {12});
        painter.box({row.left(), row.top() + 2, row.width() * share(run.time_us, longest), 11},
                    side == 0 ? painter.colors.lanes_together : painter.colors.accent);
        const double x = row.left() + row.width() * std::min(1.0, share(position / cycles_per_us(), longest));
        painter.line({x, row.top() - 1}, {x, row.bottom() + 1}, painter.colors.text, 2);
    }
}

}  // namespace warpglass
