#pragma once

#include <algorithm>
#include <array>

#include "core/policies/warp_scheduler.h"
#include "core/timing/issue_plan.h"
#include "core/timing/stopwatch.h"

namespace warpglass {

/// One SM's execution units. Each takes an operation when no more than its queue's worth of work is ahead of it.
class Pipelines {
public:
    explicit Pipelines(int queue_cycles) : queue_cycles_(queue_cycles) {}

    static constexpr bool is_shared(Pipe pipe) { return pipe != Pipe::Float && pipe != Pipe::Integer; }

    /// Runs while the unit takes nothing more.
    const Stopwatch& full(Pipe pipe, int scheduler) const { return units_[pipe][copy_for(pipe, scheduler)].full; }
    /// The load/store unit has a queue of its own, and says here when that is full.
    Stopwatch& load_store_full() { return units_[Pipe::LoadStore].front().full; }

    /// Returns the cycle in which the operation starts.
    Cycle accept(Pipe pipe, int scheduler, double interval, Cycle now) {
        Pipeline& unit = units_[pipe][copy_for(pipe, scheduler)];
        const double start = std::max(unit.free_at, static_cast<double>(now));
        unit.free_at = start + interval;
        unit.full.run(now + 1, static_cast<Cycle>(unit.free_at) - queue_cycles_);
        return static_cast<Cycle>(start);
    }

private:
    struct Pipeline {
        double free_at = 0;
        Stopwatch full;
    };

    static constexpr int copy_for(Pipe pipe, int scheduler) { return is_shared(pipe) ? 0 : scheduler; }

    int queue_cycles_;
    EnumArray<Pipe, std::array<Pipeline, most_schedulers>> units_;
};

}  // namespace warpglass
