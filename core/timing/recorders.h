#pragma once

#include <memory>

#include "core/execution/executor.h"
#include "core/trace/logs.h"

namespace warpglass {

/// Writes the watched SM's log, from the watch's first cycle until the log is full.
class SmRecorder {
public:
    SmRecorder(const Watch& watch, int slots);

    /// Notes a slot's state from `cycle` on. A later note for the same cycle replaces an earlier one.
    void note(int slot, Cycle cycle, WarpState state, int pc);
    /// Notes the warps that could have issued in this cycle, and were not picked.
    void note_passed_over(Cycle cycle, WarpMask warps);
    /// Says how far the access at `pc` went, if the slot is waiting for it.
    void note_level(int slot, int pc, Level level);
    bool is_complete(Cycle now) const { return log_.is_full && now >= log_.to; }
    std::shared_ptr<const SmLog> snapshot(Cycle now) const;
    std::shared_ptr<const SmLog> finish(Cycle now);

private:
    SmLog log_;
    std::int64_t room_;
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
