#include "app/gui/views/divergence/ways_plot.h"

#include <algorithm>

#include "core/simulation/simulate.h"

namespace warpglass {
namespace {

constexpr int most_runs = 64;

Knob* ways_knob(Launch& launch) {
    const auto knob = std::ranges::find(launch.knobs, "ways", &Knob::name);
    return knob == launch.knobs.end() ? nullptr : &*knob;
}

}  // namespace

WaysPlot::WaysPlot(Stage& stage, Batch<double>& times)
    : Plot(stage.look, tr("Time against ways")), stage_(stage), times_(times) {
    setObjectName("ways");
    on_click = [this](QPointF at) {
        stage_.document.edit_launch([&](Launch& launch) {
            Knob* knob = ways_knob(launch);
            if (knob != nullptr) knob->value = std::clamp(qRound(at.x()), knob->least, knob->most);
        });
    };
}

void WaysPlot::show_launch(const Scenario& scenario, int index) {
    Scenario varied = scenario;
    Knob* knob = ways_knob(varied.launches[index]);
    setVisible(knob != nullptr);
    if (knob == nullptr) return times_.clear();
    knob_ = *knob;
    std::vector<Scenario> scenarios;
    for (knob->value = knob->least; knob->value <= knob->most && count_of(scenarios) < most_runs; ++knob->value)
        scenarios.push_back(varied);
    times_.request("time", std::move(scenarios), [](const Scenario& each, const Observer& observer) {
        return value_or_reject(simulate(each, {}, observer)).time_us;
    });
    show_times();
}

void WaysPlot::show_times() {
    Series series{.color = stage_.look.colors().accent};
    Chart chart{.title = tr("Model time, µs"),
                .x = {.label = tr("Ways"), .most = static_cast<double>(knob_.most)},
                .y = {.most = 0.001}};
    std::optional<QPointF> here;
    for (int i = 0; i < times_.size(); ++i) {
        const double* time = times_.value(i);
        if (time == nullptr) continue;
        series.points.emplace_back(knob_.least + i, *time);
        chart.y.most = std::max(chart.y.most, *time);
        if (knob_.least + i == knob_.value) here = series.points.back();
    }
    chart.series = {series};
    show_chart(std::move(chart));
    set_marker(here);
}

}  // namespace warpglass
