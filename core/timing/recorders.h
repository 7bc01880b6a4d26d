#pragma once

#include <memory>

#include "core/execution/executor.h"
#include "core/timing/completion.h"
#include "core/trace/logs.h"

namespace warpglass {

/// Writes the watched SM's log, from the watch's first cycle until the log is full.
class SmRecorder {
public:
    SmRecorder(const Watch& watch, int slots);

    int sm() const { return log_.sm; }
    /// Notes a slot's state from `cycle` on. A slot's notes come in order, but only when each state is over.
    void note(int slot, Cycle cycle, WarpState state, int pc, Level level = Level::None);
    /// Notes the warps that could have issued in this cycle, and were not picked.
    void note_passed_over(Cycle cycle, WarpMask warps);
    /// Where an issue of this cycle would go in the log; -1 if it would be left out.
    int index_of_issue_at(Cycle cycle) const { return covers(cycle) ? count_of(log_.issues) : -1; }
    void note_issue(const Issue& issue);
    void note_completion(const Completion& completion);
    bool is_complete(Cycle now) const { return log_.is_full && now >= log_.to && accesses_in_flight_ == 0; }
    /// Every resident warp's states up to `now` must have been noted.
    std::shared_ptr<const SmLog> finish(Cycle now);

private:
    bool covers(Cycle cycle) const { return cycle >= log_.from && (!log_.is_full || cycle < log_.to); }

    SmLog log_;
    std::int64_t room_;
    int accesses_in_flight_ = 0;  ///< Of those in the log.
};

/// Writes the followed warp's log.
class WarpRecorder {
public:
    explicit WarpRecorder(const Watch& watch);

    const WarpId& id() const { return log_.id; }
    /// Runs the warp's next instruction and notes it, even if it faults.
    Executed step(Executor& executor, Warp& warp, const Whereabouts& where);
    bool is_closed() const { return log_.is_closed; }
    std::shared_ptr<const WarpLog> snapshot();

private:
    WarpLog log_;
    Cycle from_;
    int most_steps_;
    std::shared_ptr<const WarpLog> closed_;
};

}  // namespace warpglass
