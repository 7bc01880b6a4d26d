#pragma once

#include <cstdint>
#include <vector>

#include "core/policies/dyncta.h"
#include "core/policies/equalizer.h"
#include "core/support/bits.h"
#include "core/trace/busy_shares.h"

namespace warpglass {

/// What one SM counted and decided in one epoch.
struct SmEpoch {
    WarpCounters counters;
    DynctaCounters delays;
    int warps_per_block = 0;
    Diagnosis diagnosis = Diagnosis::None;
    DynctaRule rule = DynctaRule::None;
    Action action{0, Vote::Hold, Vote::Hold};
    int streak = 0;
    int target = 0;  ///< During the epoch.
    int next_target = 0;
};

struct Clocks {
    double core = 1;
    double memory = 1;

    bool operator==(const Clocks&) const = default;
};

/// Epochs are recorded with no policy too, so that a run can be held against one.
struct Epoch {
    Cycle start = 0;
    Cycle end = 0;
    bool is_decided = true;  ///< False for the part of an epoch in which the run ends.
    // Since the start of the run:
    double time_us = 0;
    double energy_uj = 0;
    std::int64_t instructions = 0;

    WarpCounters counters;  ///< The mean over the SMs, as are the next two.
    DynctaCounters delays;
    double blocks = 0;
    Diagnosis diagnosis = Diagnosis::None;  ///< The commonest.
    DynctaRule rule = DynctaRule::None;
    Clocks clocks;
    Clocks next_clocks;
    int core_level = 0;
    int memory_level = 0;
    ClockLoads loads;
    bool is_core_too_busy = false;  ///< The votes would have had it run slow, as for the next.
    bool is_memory_too_busy = false;
    std::vector<SmEpoch> sms;  ///< Left empty in very long runs.
};

}  // namespace warpglass
