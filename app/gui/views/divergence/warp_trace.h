#pragma once

#include <map>
#include <vector>

#include "app/gui/views/view.h"
#include "core/trace/queries.h"
#include "core/trace/variable_history.h"

namespace warpglass {

/// Consecutive instructions of one source line on the same lanes, or one instruction.
struct LaneRow {
    int first_step = 0;
    int last_step = 0;
    int pc = 0;
    LaneMask lanes = 0;
};

/// The followed warp's run, laid out for the Divergence view.
class WarpTrace {
public:
    explicit WarpTrace(const Stage& stage) : stage_(stage) {}

    void refresh();
    /// False too between a new snapshot and `refresh`: a hidden view is not told of one, and its log is another run's.
    bool exists() const { return log_ != nullptr && log_ == stage_.snapshot().warp_log && !log_->steps.empty(); }
    const WarpLog& log() const { return *log_; }
    const LaunchPlan& launch() const { return stage_.run().plan->launches[log_->id.launch]; }
    const Launch& settings() const { return stage_.run().plan->scenario.launches[log_->id.launch]; }
    const ptx::Kernel& kernel() const { return *launch().kernel; }
    const std::vector<LineSummary>& lines() const { return lines_; }
    const VariableHistory& variables() const { return variables_; }
    /// What one of the kernel's variables holds in a lane; empty before it has a value.
    QString value_text_of(int variable, const VariableHistory::Values& values, int lane) const;
    QString thread_label(int lane) const;
    const std::vector<LaneRow>& rows(bool by_line) const { return by_line ? line_rows_ : instruction_rows_; }

    int step_index() const { return std::clamp(stage_.step(), 0, count_of(log_->steps) - 1); }
    const WarpStep& step() const { return log_->steps[step_index()]; }
    int lane_count() const { return std::popcount(log_->threads); }
    /// Grey while the warp is together, and a colour of its own for each other set of lanes.
    QColor color_of(LaneMask lanes) const;

private:
    void lay_out_rows();

    const Stage& stage_;
    std::shared_ptr<const WarpLog> log_;
    std::vector<LineSummary> lines_;
    std::vector<LaneRow> line_rows_;
    std::vector<LaneRow> instruction_rows_;
    std::map<LaneMask, int> paths_;
    VariableHistory variables_;
};

/// Draws `count` cells, filled for those in `lanes`.
void draw_lanes(Painter& painter, const QRectF& strip, int count, LaneMask lanes, const QColor& color);

}  // namespace warpglass
