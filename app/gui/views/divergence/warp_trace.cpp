#include "app/gui/views/divergence/warp_trace.h"

namespace warpglass {

void WarpTrace::refresh() {
    log_ = stage_.runner.run() ? stage_.runner.warp_log() : nullptr;
    line_rows_.clear();
    instruction_rows_.clear();
    paths_.clear();
    if (!exists()) return;
    lines_ = summarize_lines(stage_.run(), log_->id.launch);
    int row_line = -1;
    for (int i = 0; i < count_of(log_->steps); ++i) {
        const WarpStep& step = log_->steps[i];
        const int line = kernel().code[step.pc].line;
        if (step.lanes != log_->threads) paths_.try_emplace(step.lanes, count_of(paths_));
        const bool goes_on = i > 0 && line_rows_.back().lanes == step.lanes && step.pc > log_->steps[i - 1].pc &&
                             (line < 0 || row_line < 0 || line == row_line);
        instruction_rows_.push_back({i, i, step.pc, step.lanes});
        if (!goes_on) line_rows_.push_back(instruction_rows_.back());
        if (!goes_on || row_line < 0) {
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

void WarpTrace::draw_lanes(Painter& painter, const QRectF& strip, LaneMask lanes) const {
    const Tiling cells(strip.adjusted(0, 0, 2, 2), lane_count(), 1);
    for (int lane = 0; lane < lane_count(); ++lane) {
        const bool is_on = (lanes & lane_bit(lane)) != 0;
        painter.box(cells.cell(lane, 2), is_on ? color_of(lanes) : painter.colors.well, 2,
                    is_on ? QColor() : painter.colors.line);
    }
}

}  // namespace warpglass
