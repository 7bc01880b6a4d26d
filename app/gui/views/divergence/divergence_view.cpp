#include "app/gui/views/divergence/divergence_view.h"

#include <algorithm>

#include "app/common/qt_text.h"
#include "app/gui/views/divergence/paths_pane.h"
#include "app/gui/views/divergence/source_pane.h"
#include "app/gui/views/divergence/variables_table.h"
#include "app/gui/views/divergence/ways_plot.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/widgets/terms.h"

namespace warpglass {
namespace {

constexpr double lower_height = 156;
constexpr double least_width_for_graph = 900;

std::ptrdiff_t conditional_branches(const ptx::Kernel& kernel) {
    return std::ranges::count_if(kernel.code,
                                 [](const ptx::Instruction& each) { return each.is_branch() && each.guard.exists(); });
}

}  // namespace

DivergenceView::DivergenceView(Stage& stage)
    : View(stage),
      warp_trace_(stage),
      lanes_(stage, warp_trace_),
      graph_(stage, warp_trace_),
      grid_map_(stage, warp_trace_),
      source_(new SourcePane(stage, warp_trace_)),
      paths_(new PathsPane(stage, warp_trace_)),
      variables_(new VariablesTable(stage.look, warp_trace_)),
      ways_plot_(new WaysPlot(stage, add_batch<double>([this] { ways_plot_->show_times(); }))),
      graph_canvas_(pane(tr("Control flow"), tr("The kernel's branches, with the lanes that stand in each part"),
                         [this](Painter& painter) { graph_.draw(painter); })),
      graph_card_(new PaneCard(stage.look, "graph", tr("Control flow"), graph_canvas_)) {
    make_lanes_card();
    make_map_card();
    graph_link_ = source_->add_link(tr("Graph"), [this] {
        asks_for_graph_ = !asks_for_graph_;
        place_graph();
    });
    paths_->set_height(lower_height);
    QWidget* upper = stack(Qt::Horizontal, {{extra(source_), 52}, {graph_card_, 16}, {lanes_card_, 34}});
    QWidget* lower_right = stack(Qt::Horizontal, {{map_card_, 1}, {ways_plot_, 1}}, 4);
    fill(*this,
         stack(Qt::Vertical, {{upper, 1}, {stack(Qt::Horizontal, {{paths_, 52}, {extra(lower_right), 51}}), 0}}));
    ways_plot_->hide();
}

void DivergenceView::make_lanes_card() {
    lanes_canvas_ = pane(tr("Lanes"), tr("Which lanes run each line"), [this](Painter& painter) {
        lanes_.draw(painter, rows_are_lines_ && warp_trace_.kernel().has_source_lines);
    });
    lanes_card_ =
        new PaneCard(stage_.look, "lanes", tr("Lanes"), stack(Qt::Vertical, {{lanes_canvas_, 1}, {variables_, 1}}));
    lines_link_ = lanes_card_->add_page_link(tr("Lines"), [this] { set_rows_are_lines(true); });
    instructions_link_ = lanes_card_->add_page_link(tr("PTX"), [this] { set_rows_are_lines(false); });
    variables_link_ = lanes_card_->add_page_link(tr("Values"), [this] { show_variables(); });
    set_rows_are_lines(true);
}

void DivergenceView::make_map_card() {
    Canvas* map = pane(tr("Warps that split"), tr("Every warp of the grid"),
                       [this](Painter& painter) { grid_map_.draw(painter, summary_); });
    map_card_ = new PaneCard(stage_.look, "grid-map", tr("Warps that split"), map);
    map_card_->set_height(lower_height);
    more_link_ = map_card_->add_link(tr("more ›"), [this] {
        if (is_ready()) grid_map_.turn_page();
    });
}

void DivergenceView::set_rows_are_lines(bool are_lines) {
    rows_are_lines_ = are_lines;
    (are_lines ? lines_link_ : instructions_link_)->setChecked(true);
    variables_->hide();
    lanes_canvas_->show();
    lanes_canvas_->update();
}

void DivergenceView::show_variables() {
    variables_link_->setChecked(true);
    lanes_canvas_->hide();
    variables_->show();
}

std::string DivergenceView::page() const {
    if (!variables_->isHidden()) return "values";
    if (source_->shows_ptx()) return "ptx";
    if (!rows_are_lines_) return "instructions";
    return asks_for_graph_ ? "graph" : "";
}

void DivergenceView::show_page(const std::string& name) {
    // This can come before the view hears of a new snapshot.
    warp_trace_.refresh();
    graph_.refresh();
    source_->set_shows_ptx(name == "ptx");
    set_rows_are_lines(name != "ptx" && name != "instructions");
    if (name == "values") show_variables();
    asks_for_graph_ = name == "graph";
    place_graph();
}

void DivergenceView::place_graph() {
    const bool has_room = is_compact() || width() >= stage_.look.scaled(least_width_for_graph);
    graph_card_->setVisible(has_room || asks_for_graph_);
    graph_link_->setVisible(!has_room);
}

void DivergenceView::resizeEvent(QResizeEvent* /*event*/) {
    place_graph();
    source_->refresh();
}

void DivergenceView::refresh() {
    warp_trace_.refresh();
    place_graph();
    paths_->refresh();
    variables_->refresh();
    update();
    if (!is_ready()) return;
    summary_ = summarize(stage_.run());
    optimizer_note_ = optimizer_note();
    graph_.refresh();
    source_->refresh();
    const WarpId& warp = warp_trace_.log().id;
    lanes_card_->set_title(tr("Block %1, warp %2").arg(warp.block).arg(warp.warp));
    for (QPushButton* link : {lines_link_, instructions_link_, variables_link_})
        link->setVisible(warp_trace_.kernel().has_source_lines);
    more_link_->setVisible(grid_map_.has_more_pages());
    more_link_->setToolTip(tip_html(grid_map_.page_label()));
    ways_plot_->show_launch(stage_.run().plan->scenario, warp.launch);
}

void DivergenceView::follow_cursor() {
    if (!is_ready()) return;
    source_->follow_cursor();
    paths_->follow_cursor();
    variables_->follow_cursor();
    lanes_canvas_->update();
    graph_canvas_->update();
}

QString DivergenceView::optimizer_note() const {
    const Launch& launch = warp_trace_.settings();
    const auto written = launch.program->kernel(launch.kernel, Build::AsWritten);
    const auto optimized = launch.program->kernel(launch.kernel, Build::Optimized);
    if (!written || !optimized || conditional_branches(**written) == conditional_branches(**optimized)) return {};
    const QString pattern = launch.build == Build::AsWritten
                                ? tr("Conditional branches: %1 as written, %2 once optimized. Switch Compile to see.")
                                : tr("This is optimized code. Conditional branches: %2 here, %1 as written.");
    return pattern.arg(conditional_branches(**written)).arg(conditional_branches(**optimized));
}

QString DivergenceView::waiting_note() const {
    const std::vector<LaneGroup> groups = lane_groups(warp_trace_.step());
    if (groups.size() < 2) return {};
    const LaneGroup& next = groups[1];
    const QString pattern = next.state == LaneState::AtJoin ? tr("Waiting to rejoin at %2: %1 lanes.")
                                                            : tr("Waiting for their turn at %2: %1 lanes.");
    return pattern.arg(std::popcount(next.lanes)).arg(Terms::line(warp_trace_.kernel(), next.pc));
}

Headline DivergenceView::headline() const {
    if (stage_.run().is_over && summary_.split_branches == 0) {
        return {tr("No branch splits a warp in this run"),
                optimizer_note_.isEmpty() ? tr("Every warp's lanes take each branch the same way.") : optimizer_note_,
                true};
    }
    const WarpStep& step = warp_trace_.step();
    const int working = std::popcount(step.lanes);
    Headline headline{
        tr("The warp runs its paths in turn: %1 of %2 lanes are working").arg(working).arg(warp_trace_.lane_count()),
        (waiting_note() + ' ' + optimizer_note_).trimmed()};
    if (working == warp_trace_.lane_count()) headline.title = tr("All %1 lanes run together").arg(working);
    if (step.split)
        headline.title =
            tr("The lanes disagree at %1, so the warp splits").arg(Terms::line(warp_trace_.kernel(), step.pc));
    if (warp_trace_.lane_count() < warp_size)
        headline.detail =
            (tr("Efficiency counts all 32 lanes, and only %1 hold a thread here.").arg(warp_trace_.lane_count()) + ' ' +
             waiting_note())
                .trimmed();
    if (headline.detail.isEmpty())
        headline.detail = tr("A warp issues one instruction at a time, for all its lanes that are on that path.");
    return headline;
}

double DivergenceView::next_change(double from) const {
    if (!is_ready()) return from;
    const std::vector<WarpStep>& steps = warp_trace_.log().steps;
    auto next = static_cast<int>(from) + 1;
    while (next < count_of(steps) && (next < 2 || steps[next - 1].lanes == steps[next - 2].lanes)) ++next;
    return next;
}

Timeline DivergenceView::timeline() const {
    const std::vector<WarpStep>& steps = warp_trace_.log().steps;
    Timeline timeline{.marks = {static_cast<double>(steps.front().cycle - 1)}, .steps_per_second = 2};
    for (const WarpStep& step : steps) timeline.marks.push_back(static_cast<double>(step.cycle));
    timeline.next_event = [this](double from) { return next_change(from); };
    timeline.haste = [this](double) {
        if (!is_ready()) return 1.0;
        const bool is_together = warp_trace_.step().lanes == warp_trace_.log().threads && !warp_trace_.step().split;
        return is_together ? 3.0 : 0.7;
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
