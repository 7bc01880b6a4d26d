#pragma once

#include <deque>
#include <vector>

#include "core/timing/meter.h"
#include "core/timing/quanta.h"
#include "core/timing/sm.h"

namespace warpglass {

/// At each epoch's end, reads the SMs' counters and applies the policy's decisions to block targets and clocks.
class Governor {
public:
    /// An epoch is a whole number of quanta, so that ending one cuts no SM short.
    Governor(const Plan& plan, std::deque<Sm>& sms, Quanta quanta);

    Clocks clocks() const;
    /// The meter as it stands at `now`.
    Meter meter_at(Cycle now, const Activity& activity) const;
    Cycle epoch_end() const { return quanta_.end_for(epoch_start_ + scenario_.epoch_cycles() - 1); }

    /// Ends the epoch at `now`. Without `decides`, as when the run is over, it changes nothing on the chip.
    Epoch close_epoch(Cycle now, const Activity& activity, bool decides);

private:
    struct SmState {
        SmCounters counters;  ///< Of the last epoch.
        Patience patience;
    };

    void set_target(Sm& sm, int blocks, Cycle now) const;
    SmEpoch read_counters(int sm, Cycle now);
    void decide(SmEpoch& epoch, SmState& state) const;
    void vote_on_clocks(const std::vector<SmEpoch>& decisions);
    void keep_busy_clocks_up(Epoch& epoch);

    const Scenario& scenario_;
    const Gpu& gpu_;
    std::deque<Sm>& sms_;
    int block_limit_;
    Quanta quanta_;
    std::vector<SmState> states_;
    Meter meter_;  ///< At the last change of a clock.
    Cycle epoch_start_ = 0;
    Activity activity_before_;  ///< At the epoch's start.
    int core_level_ = 0;
    int memory_level_ = 0;
};

}  // namespace warpglass
