#pragma once

#include <deque>
#include <vector>

#include "core/timing/meter.h"
#include "core/timing/sm.h"

namespace warpglass {

/// Samples the SMs, and at each epoch's end applies the policy's decisions to block targets and clocks.
class Governor {
public:
    Governor(const Plan& plan, std::deque<Sm>& sms);

    Clocks clocks() const;
    const Meter& meter() const { return meter_; }
    Cycle next_sample() const { return next_sample_; }
    Cycle epoch_end() const { return epoch_start_ + scenario_.epoch_cycles(); }

    void sample();
    /// Ends the epoch at `now`. Without `decides`, as when the run is over, it changes nothing on the chip.
    Epoch close_epoch(Cycle now, const Activity& activity, bool decides);

private:
    struct SmState {
        WarpCounters sums;
        std::pair<Cycle, Cycle> idle_and_blocked;
        Patience patience;
    };

    SmEpoch read_counters(int sm, Cycle now);
    void decide(SmEpoch& epoch, SmState& state) const;
    void vote_on_clocks(const std::vector<SmEpoch>& decisions);

    const Scenario& scenario_;
    std::deque<Sm>& sms_;
    int block_limit_;
    int sample_period_;
    std::vector<SmState> states_;
    Meter meter_;
    Cycle epoch_start_ = 0;
    Cycle next_sample_;
    int samples_ = 0;
    int core_level_ = 0;
    int memory_level_ = 0;
};

}  // namespace warpglass
