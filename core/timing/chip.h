#pragma once

#include <deque>
#include <memory>
#include <optional>

#include "core/timing/distributor.h"
#include "core/timing/governor.h"

namespace warpglass {

/// The whole GPU running one plan.
class Chip {
public:
    Chip(std::shared_ptr<const Plan> plan, const Watch& watch);

    /// Runs until the end, or for about `work` more SM-cycles.
    void advance(std::int64_t work);
    bool is_over() const { return run_.is_over; }
    /// Whether the watched SM and warp have nothing more to record.
    bool has_recorded_all() const;
    Cycle now() const { return now_; }

    /// The run so far.
    Run snapshot();
    /// The run with its results. The chip can't be used afterwards.
    Run finish();

private:
    std::deque<Sm> make_sms(const Watch& watch);
    WARPGLASS_AVX2 void run_with_avx2(std::int64_t work);
    void run(std::int64_t work);
    /// Returns the SMs stepped.
    int run_cycle();
    WARPGLASS_OUT_OF_LINE void end_epoch();
    WARPGLASS_OUT_OF_LINE void check_for_deadlock();
    WARPGLASS_OUT_OF_LINE void stop(bool is_deadlock);
    void fill_in_totals(Run& run) const;

    Run run_;
    const Plan& plan_;
    std::optional<SmRecorder> sm_recorder_;
    std::optional<WarpRecorder> warp_recorder_;
    MemorySystem memory_;
    ChipParts parts_;
    std::deque<TimedLaunch> launches_;
    std::deque<Sm> sms_;
    std::vector<Cycle> wakes_;   ///< Padded to a whole number of vectors.
    std::vector<Sm*> by_index_;  ///< Quicker to index than the deque.
    Distributor distributor_;
    Governor governor_;
    Cycle now_ = 0;
    Cycle next_deadlock_check_ = 0;
    bool is_dispatch_due_ = true;
    bool reads_timer_ = false;
};

}  // namespace warpglass
