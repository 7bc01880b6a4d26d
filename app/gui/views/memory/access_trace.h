#pragma once

#include <vector>

#include "app/gui/views/view.h"

namespace warpglass {

/// The followed warp's loads and stores: a step each, and then one step for the rest of the run.
class AccessTrace {
public:
    explicit AccessTrace(const Stage& stage) : stage_(stage) {}

    void refresh();
    /// False too between a new snapshot and `refresh`, when the log is another run's.
    bool exists() const { return log_ != nullptr && log_ == stage_.snapshot().warp_log; }
    const WarpLog& log() const { return *log_; }
    const LaunchPlan& launch() const { return stage_.run().plan->launches[log_->id.launch]; }
    const Launch& settings() const { return stage_.run().plan->scenario.launches[log_->id.launch]; }
    const ptx::Kernel& kernel() const { return *launch().kernel; }

    int count() const { return count_of(steps_); }
    const WarpStep& at(int index) const { return log_->steps[steps_[index]]; }
    /// The access at the cursor, or the last one. There must be one.
    int index() const { return std::clamp(stage_.step(), 0, count() - 1); }
    bool is_past_the_last() const { return stage_.step() >= count(); }
    /// The access that wastes most; the first, of several.
    int worst() const { return worst_; }

private:
    const Stage& stage_;
    std::shared_ptr<const WarpLog> log_;
    std::vector<int> steps_;
    int worst_ = 0;
};

}  // namespace warpglass
