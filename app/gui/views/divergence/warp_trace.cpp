#include "app/gui/views/divergence/warp_trace.h"

#include "app/common/qt_text.h"
#include "app/common/values.h"

namespace warpglass {

void WarpTrace::refresh() {
    const std::shared_ptr<const WarpLog> before = std::exchange(log_, stage_.snapshot().warp_log);
    if (exists()) lines_ = summarize_lines(stage_.run(), log_->id.launch);
    if (log_ == before) return;
    line_rows_.clear();
    instruction_rows_.clear();
    paths_.clear();
    if (!exists()) return;
    lay_out_rows();
    variables_ = VariableHistory(kernel(), *log_);
}

QString WarpTrace::value_text_of(int variable, const VariableHistory::Values& values, int lane) const {
    if ((values.known & lane_bit(lane)) == 0) return {};
    return qt(value_text(values.bits[lane], kernel().variables[variable].type));
}

QString WarpTrace::thread_label(int lane) const {
    const Dim3 block = launch().block();
    return position_label(block.position_of(launch().thread_in(log_->id.warp * warp_size + lane)), block);
}

void WarpTrace::lay_out_rows() {
    int row_line = -1;
    for (int i = 0; i < count_of(log_->steps); ++i) {
        const WarpStep& step = log_->steps[i];
        if (step.lanes != log_->threads) paths_.try_emplace(step.lanes, count_of(paths_));
        instruction_rows_.push_back({.first_step = i, .last_step = i, .pc = step.pc, .lanes = step.lanes});

        // Code with no line of its own joins the row that it stands in.
        const int line = kernel().code[step.pc].line;
        const bool fits_line = line < 0 || row_line < 0 || line == row_line;
        const bool runs_straight_on = i > 0 && line_rows_.back().lanes == step.lanes && step.pc > log_->steps[i - 1].pc;
        const bool starts_row = !runs_straight_on || !fits_line;
        if (starts_row) line_rows_.push_back(instruction_rows_.back());
        if (starts_row || row_line < 0) {
            row_line = line;
            line_rows_.back().pc = step.pc;
        }
        line_rows_.back().last_step = i;
    }
}

QColor WarpTrace::color_of(LaneMask lanes) const {
    const auto path = paths_.find(lanes);
    return path == paths_.end() ? stage_.look.colors().lanes_together : Look::series(path->second);
}

void draw_lanes(Painter& painter, const QRectF& strip, int count, LaneMask lanes, const QColor& color) {
    const double gap = strip.width() / count > 9 ? 2 : 1;
    const Tiling cells(strip.adjusted(0, 0, gap, gap), count, 1);
    for (int lane = 0; lane < count; ++lane) {
        if ((lanes & lane_bit(lane)) != 0) {
            painter.box(cells.cell(lane, gap), color, 2);
        } else {
            painter.box(cells.cell(lane, gap), painter.colors.well, 2, painter.colors.line);
        }
    }
}

}  // namespace warpglass
