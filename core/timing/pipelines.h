#pragma once

#include <algorithm>
#include <array>

#include "core/policies/warp_scheduler.h"
#include "core/timing/issue_plan.h"
#include "core/timing/stopwatch.h"

namespace warpglass {

/// An execution unit. It takes an operation when no more than its queue's worth of work is ahead of it.
struct Pipeline {
    Stopwatch full;  ///< Runs while it takes nothing more.
    double free_at = 0;
    Cycle queue_cycles = 0;

    /// Returns the cycle in which the operation starts.
    Cycle accept(double interval, Cycle now) {
        const double start = std::max(free_at, static_cast<double>(now));
        free_at = start + interval;
        full.run(now + 1, static_cast<Cycle>(free_at) - queue_cycles);
        return static_cast<Cycle>(start);
    }
};

/// The unit that each pipe of one scheduler leads to.
using Units = EnumArray<Pipe, Pipeline*>;

/// One SM's execution units.
class Pipelines {
public:
    explicit Pipelines(int queue_cycles) {
        for (auto& copies : units_.values) copies.fill({.queue_cycles = queue_cycles});
    }

    Units units_of(int scheduler) {
        Units units;
        for (const Pipe pipe : every<Pipe>()) units[pipe] = &units_[pipe][is_shared(pipe) ? 0 : scheduler];
        return units;
    }
    const Stopwatch& full(Pipe pipe, int scheduler) const { return units_[pipe][is_shared(pipe) ? 0 : scheduler].full; }
    /// The load/store unit has a queue of its own, and says here when that is full.
    Stopwatch& load_store_full() { return units_[Pipe::LoadStore].front().full; }

private:
    EnumArray<Pipe, std::array<Pipeline, most_schedulers>> units_;
};

}  // namespace warpglass
