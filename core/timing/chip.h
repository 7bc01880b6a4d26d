#pragma once

#include <deque>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "core/timing/distributor.h"
#include "core/timing/governor.h"
#include "core/timing/memory_system.h"
#include "core/timing/sm_groups.h"

namespace warpglass {

/// The whole GPU running one plan.
///
/// No answer from the L2 comes sooner than a quantum. So each SM runs a whole quantum by itself, and then the memory
/// system serves what they all sent, in order of time, and the distributor hands out blocks.
class Chip {
public:
    Chip(std::shared_ptr<const Plan> plan, const Watch& watch, std::span<Listener* const> listeners = {},
         Pace pace = Pace::SkipsIdleCycles, int threads = 1);

    /// Runs until the end, or for about `work` more SM-cycles.
    void advance(std::int64_t work);
    bool is_over() const { return run_.is_over; }
    /// Whether threads may have changed the run, which must then be made again on one. See SmGroups.
    bool is_spoiled() const { return is_spoiled_; }
    /// Whether the watched SM and warp have nothing more to record.
    bool has_recorded_all() const;
    Cycle now() const { return now_; }
    /// The share of the blocks that have ended.
    double progress() const;

    /// The run so far.
    Run snapshot();
    /// The run with its results. The chip can't be used afterwards.
    Run finish();

private:
    std::deque<Sm> make_sms(const Watch& watch, Pace pace);
    /// Returns the SM-cycles that had anything to do.
    int run_quantum();
    Cycle end_of_next_busy_quantum() const;
    void hand_out_blocks();
    void follow_clocks();
    void end_epoch();
    void check_for_deadlock();
    void stop(bool is_deadlock);
    void end_with_last_block();
    void fill_in(Run& run, std::optional<SmRecorder> recorder);

    Run run_;
    const Plan& plan_;
    Quanta quanta_;
    Workload workload_;
    std::optional<SmRecorder> sm_recorder_;
    std::optional<WarpRecorder> warp_recorder_;
    MemorySystem memory_;
    SmGroups groups_;
    std::deque<TimedLaunch> launches_;
    std::deque<Sm> sms_;
    Preemptor preemptor_;
    Distributor distributor_;
    Governor governor_;
    Cycle now_ = 0;
    Cycle due_at_ = 0;  ///< No SM has anything to do before.
    Cycle next_deadlock_check_;
    bool is_spoiled_ = false;
};

}  // namespace warpglass
