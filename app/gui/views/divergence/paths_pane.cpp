#include "app/gui/views/divergence/paths_pane.h"

#include <ranges>

#include "app/gui/widgets/glossary.h"
#include "app/gui/widgets/terms.h"

namespace warpglass {
namespace {

constexpr double column_width = 78;

}  // namespace

PathsPane::PathsPane(const Stage& stage, const WarpTrace& trace)
    : PathsPane(stage, trace, new Table(stage.look, tr("Paths"))) {}

PathsPane::PathsPane(const Stage& stage, const WarpTrace& trace, Table* table)
    : PaneCard(stage.look, "paths", tr("Paths"), table), stage_(stage), trace_(trace), table_(table) {
    table_->setAccessibleDescription(tr("Where each of the warp's lanes is"));
    table_->set_row_heights(18, 28);
}

void PathsPane::refresh() {
    shown_step_ = -1;
    if (trace_.exists()) follow_cursor();
}

void PathsPane::follow_cursor() {
    if (trace_.step_index() == shown_step_) return;
    shown_step_ = trace_.step_index();
    if (stage_.run().plan->reconvergence == Reconvergence::Stack) {
        show_stack();
    } else {
        show_program_counters();
    }
}

Cell PathsPane::lanes_cell(LaneMask lanes, const QString& tip) const {
    QStringList numbers;
    for (const int lane : Bits(lanes)) numbers << QString::number(lane);
    const auto draw = [lanes, count = trace_.lane_count(), color = trace_.color_of(lanes)](Painter& painter) {
        draw_lanes(painter, painter.area.adjusted(4, 2, -2, -2), count, lanes, color);
    };
    return {.text = numbers.join(' '), .tip = tip, .draw = draw};
}

void PathsPane::show_stack() {
    set_title(tr("Reconvergence stack"));
    table_->set_columns({{tr("next"), column_width}, {tr("rejoin at"), column_width}, {tr("lanes")}});
    std::vector<Row> rows;
    const std::vector<Path>& paths = trace_.step().paths;
    for (const Path& path : std::views::reverse(paths)) {
        const bool is_top = rows.empty();
        const QString tip = is_top ? tr("The top entry runs. When it reaches its rejoin point it is popped.")
                                   : tr("This entry waits for those above it.");
        rows.push_back({{{.text = Terms::line(trace_.kernel(), path.pc), .is_bold = is_top, .tip = tip},
                         {.text = Terms::line(trace_.kernel(), path.rejoin), .tip = tip},
                         lanes_cell(path.lanes, tip)}});
    }
    table_->set_rows(std::move(rows));
}

QString PathsPane::name(LaneState state) {
    switch (state) {
        case LaneState::Running: return tr("running");
        case LaneState::Ready: return tr("ready");
        case LaneState::AtJoin: return tr("at join");
        case LaneState::Blocked: return tr("blocked");
    }
    return {};
}

void PathsPane::show_program_counters() {
    set_title(tr("Each lane's program counter"));
    table_->set_columns({{tr("at"), column_width}, {tr("state"), column_width}, {tr("lanes")}});
    const QString tip = Glossary::tip("independent");
    std::vector<Row> rows;
    for (const LaneGroup& group : lane_groups(trace_.step())) {
        const bool is_running = group.state == LaneState::Running;
        rows.push_back({{{.text = Terms::line(trace_.kernel(), group.pc), .is_bold = is_running, .tip = tip},
                         {.text = name(group.state), .tip = tip},
                         lanes_cell(group.lanes, tip)}});
    }
    table_->set_rows(std::move(rows));
}

}  // namespace warpglass
