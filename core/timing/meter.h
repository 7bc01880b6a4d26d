#pragma once

#include "core/gpu/gpu.h"
#include "core/trace/epoch.h"
#include "core/trace/totals.h"

namespace warpglass {

/// Turns cycles and events into model time and energy, at clocks that may change.
/// Voltage follows frequency, and an event costs in proportion to voltage squared.
class Meter {
public:
    explicit Meter(const Gpu& gpu) : gpu_(&gpu) {}

    /// Charges for everything since the last call, which all ran at `clocks`.
    void advance(Cycle now, const Activity& activity, const Clocks& clocks);
    double time_us() const { return time_us_; }
    double energy_uj() const { return energy_uj_; }
    double time_us_at(Cycle now, const Clocks& clocks) const {
        return time_us_ + static_cast<double>(now - cycle_) / (gpu_->timing.core_mhz * clocks.core);
    }

private:
    const Gpu* gpu_;
    Cycle cycle_ = 0;
    Activity charged_;
    double time_us_ = 0;
    double energy_uj_ = 0;
};

}  // namespace warpglass
