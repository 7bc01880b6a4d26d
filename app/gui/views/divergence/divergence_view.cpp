#include "app/gui/views/divergence/divergence_view.h"

#include <algorithm>

#include "app/common/qt_text.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/widgets/terms.h"
#include "core/simulation/simulate.h"

namespace warpglass {
namespace {

template <class AnyLaunch>
auto* ways_knob(AnyLaunch& launch) {
    const auto knob = std::ranges::find(launch.knobs, "ways", &Knob::name);
    return knob == launch.knobs.end() ? nullptr : &*knob;
}

std::ptrdiff_t conditional_branches(const ptx::Kernel& kernel) {
    return std::ranges::count_if(kernel.code,
                                 [](const ptx::Instruction& each) { return each.is_branch() && each.guard.exists(); });
}

}  // namespace

DivergenceView::DivergenceView(Stage& stage)
    : View(stage),
      warp_trace_(stage),
      panes_(stage, warp_trace_),
      ways_plot_(new Plot(stage.look, tr("Time against ways"))) {
    Canvas* source = pane(tr("Source"), tr("The kernel, with the current line lit"),
                          [this](Painter& painter) { panes_.source(painter); });
    Canvas* paths =
        pane(tr("Paths"), tr("Where each of the warp's lanes is"), [this](Painter& painter) { panes_.paths(painter); });
    Canvas* lanes =
        pane(tr("Lanes"), tr("Which lanes run each line"), [this](Painter& painter) { panes_.lanes(painter); });
    Canvas* map = pane(tr("Warps that split"), tr("Every warp of the grid"),
                       [this](Painter& painter) { panes_.grid_map(painter, summary_); });
    source->on_wheel = [this](double notches) { panes_.scroll_source(notches); };
    paths->set_height(156);
    map->set_height(156);
    canvases_ = {source, paths, lanes, map};
    ways_plot_->on_click = [this](QPointF at) {
        stage_.document.edit_launch([&](Launch& launch) {
            if (Knob* knob = ways_knob(launch)) knob->value = std::clamp(qRound(at.x()), knob->least, knob->most);
        });
    };
    fill(*this,
         stack(Qt::Vertical, {{stack(Qt::Horizontal, {{extra(source), 53}, {lanes, 47}}), 1},
                              {stack(Qt::Horizontal,
                                     {{paths, 53}, {extra(stack(Qt::Horizontal, {{map, 1}, {ways_plot_, 1}}, 4)), 47}}),
                               0}}));
}

void DivergenceView::refresh() {
    warp_trace_.refresh();
    if (is_ready()) {
        summary_ = summarize(stage_.run());
        optimizer_note_ = optimizer_note();
        time_the_ways();
    }
    ways_plot_->setVisible(is_ready() && ways_knob(warp_trace_.settings()) != nullptr);
    follow_cursor();
}

void DivergenceView::leave() {
    if (ways_job_.is_running()) timed_.reset();
    ways_job_.cancel();
}

void DivergenceView::follow_cursor() {
    for (Canvas* canvas : canvases_) canvas->update();
}

void DivergenceView::time_the_ways() {
    Scenario scenario = stage_.run().plan->scenario;
    const int index = warp_trace_.log().id.launch;
    Knob* knob = ways_knob(scenario.launches[index]);
    if (knob == nullptr) return;
    knob->value = knob->least;
    if (timed_ != scenario) {
        timed_ = scenario;
        ways_times_.clear();
        ways_job_.start([this, scenario, index](const Job::Link& link) mutable {
            for (Knob& ways = *ways_knob(scenario.launches[index]); ways.value <= ways.most; ++ways.value) {
                const Result<Run> run = simulate(scenario, {}, link.observer());
                if (!run) return;
                link.post([this, point = QPointF(ways.value, run->time_us)] {
                    ways_times_.push_back(point);
                    plot_the_ways();
                });
            }
        });
    }
    plot_the_ways();
}

void DivergenceView::plot_the_ways() {
    const Knob* knob = is_ready() ? ways_knob(warp_trace_.settings()) : nullptr;
    if (knob == nullptr) return;
    double longest = 0.001;
    for (const QPointF& point : ways_times_) longest = std::max(longest, point.y());
    ways_plot_->show_chart({tr("Model time, µs"),
                            {tr("Ways"), 0, static_cast<double>(knob->most)},
                            {{}, 0, longest},
                            {},
                            {{ways_times_, stage_.look.colors().accent}}});
    const auto here = std::ranges::find(ways_times_, knob->value, &QPointF::x);
    ways_plot_->set_marker(here == ways_times_.end() ? std::nullopt : std::optional(*here));
}

QString DivergenceView::optimizer_note() const {
    const Launch& launch = warp_trace_.settings();
    const auto written = launch.program->kernel(launch.kernel, Build::AsWritten);
    const auto optimized = launch.program->kernel(launch.kernel, Build::Optimized);
    if (!written || !optimized || conditional_branches(**written) == conditional_branches(**optimized)) return {};
    return (launch.build == Build::AsWritten
                ? tr("Conditional branches: %1 as written, %2 once optimized. Switch Compile to see.")
                : tr("This is optimized code. Conditional branches: %2 here, %1 as written."))
        .arg(conditional_branches(**written))
        .arg(conditional_branches(**optimized));
}

QString DivergenceView::waiting_note() const {
    const WarpStep& step = warp_trace_.step();
    if (step.paths.size() < 2) return {};
    const Path& next = step.paths[step.paths.size() - 2];
    const QString pattern = (next.lanes & step.lanes) != 0 ? tr("Waiting to rejoin at %2: %1 lanes.")
                                                           : tr("Waiting for their turn at %2: %1 lanes.");
    return pattern.arg(std::popcount(next.lanes & ~step.lanes)).arg(Terms::line(warp_trace_.kernel(), next.pc));
}

Headline DivergenceView::headline() const {
    const WarpStep& step = warp_trace_.step();
    const int working = std::popcount(step.lanes);
    if (stage_.run().is_over && summary_.split_branches == 0) {
        return {tr("No branch splits a warp in this run"),
                optimizer_note_.isEmpty() ? tr("Every warp's lanes take each branch the same way.") : optimizer_note_,
                true};
    }
    QString title =
        tr("The warp runs its paths in turn: %1 of %2 lanes are working").arg(working).arg(warp_trace_.lane_count());
    if (working == warp_trace_.lane_count()) title = tr("All %1 lanes run together").arg(working);
    if (step.split)
        title = tr("The lanes disagree at %1, so the warp splits").arg(Terms::line(warp_trace_.kernel(), step.pc));
    const QString detail = (waiting_note() + ' ' + optimizer_note_).trimmed();
    return {title, detail.isEmpty()
                       ? tr("A warp issues one instruction at a time, for all its lanes that are on that path.")
                       : detail};
}

Timeline DivergenceView::timeline() const {
    const std::vector<WarpStep>& steps = warp_trace_.log().steps;
    Timeline timeline{.marks = {static_cast<double>(steps.front().cycle - 1)}, .steps_per_second = 2};
    for (const WarpStep& step : steps) timeline.marks.push_back(static_cast<double>(step.cycle));
    // An event is a change of lanes.
    timeline.next_event = [this](double from) {
        auto next = static_cast<int>(from) + 1;
        if (!is_ready()) return from;
        const std::vector<WarpStep>& all = warp_trace_.log().steps;
        while (next < count_of(all) && (next < 2 || all[next - 1].lanes == all[next - 2].lanes)) ++next;
        return static_cast<double>(next);
    };
    timeline.haste = [this](double) {
        return is_ready() && warp_trace_.step().lanes == warp_trace_.log().threads && !warp_trace_.step().split ? 3.0
                                                                                                                : 0.7;
    };
    return timeline;
}

QString DivergenceView::position_label() const {
    return tr("instruction %1 of %2")
        .arg(grouped(warp_trace_.step_index() + 1), grouped(count_of(warp_trace_.log().steps)));
}

double DivergenceView::telling_position() const {
    const std::vector<WarpStep>& steps = warp_trace_.log().steps;
    const auto split = std::find_if(steps.rbegin(), steps.rend(),
                                    [&](const WarpStep& step) { return step.lanes != warp_trace_.log().threads; });
    return static_cast<double>(split == steps.rend() ? std::ssize(steps) : steps.rend() - split);
}

}  // namespace warpglass
