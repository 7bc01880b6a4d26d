#include "core/timing/meter.h"

namespace warpglass {

void Meter::advance(Cycle now, const Activity& activity, const Clocks& clocks) {
    const Power& power = gpu_->power;
    const double sms = gpu_->timing.sms;
    const auto since = [&](std::int64_t Activity::* count) {
        return static_cast<double>(activity.*count - charged_.*count);
    };
    const double elapsed_us = time_us_at(now, clocks) - time_us_;

    const double core_pj = since(&Activity::instructions) * power.issue_pj + since(&Activity::lanes) * power.lane_pj +
                           since(&Activity::l1_accesses) * power.l1_access_pj +
                           static_cast<double>(now - cycle_) * sms * power.sm_clock_pj;
    const double memory_pj =
        since(&Activity::l2_sectors) * power.l2_sector_pj + since(&Activity::dram_sectors) * power.dram_sector_pj;
    const double core_voltage_squared = clocks.core * clocks.core;
    const double memory_voltage_squared = clocks.memory * clocks.memory;
    const double watts =
        sms * (power.sm_leakage_w * clocks.core + power.memory_standby_w_per_sm * memory_voltage_squared);

    energy_uj_ += (core_pj * core_voltage_squared + memory_pj * memory_voltage_squared) * 1e-6 + watts * elapsed_us;
    time_us_ += elapsed_us;
    cycle_ = now;
    charged_ = activity;
}

}  // namespace warpglass
