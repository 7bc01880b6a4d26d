#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/gpu/timing.h"
#include "core/timing/dram.h"
#include "core/timing/l2_cache.h"
#include "core/timing/l2_request.h"
#include "core/trace/epoch.h"

namespace warpglass {

/// The L2's slices, each a latency plus a queue that drains at a fixed rate, with DRAM behind them. A request's whole
/// journey is worked out at once. Times are in core cycles.
class MemorySystem {
public:
    MemorySystem(const Timing& timing, Activity& activity);

    void set_clocks(const Clocks& clocks);
    /// Answers all the requests of one quantum, in the order in which they were made.
    void serve(std::span<Outbox* const> outboxes);
    /// Each moves bytes between the SMs and DRAM while nothing else does, and returns the cycles that this takes.
    Cycle write_to_dram(std::int64_t bytes) { return dram_.move_in_bulk(&Traffic::written_bytes, bytes); }
    Cycle read_from_dram(std::int64_t bytes) { return dram_.move_in_bulk(&Traffic::read_bytes, bytes); }
    Cycle last_acknowledgement() const { return static_cast<Cycle>(last_acknowledgement_); }

private:
    struct Arrival {
        L2Request* request = nullptr;
        Outbox* outbox = nullptr;
        L2Cache::Set set;
    };

    void serve_in_order(std::span<Outbox* const> outboxes);
    void put_in_order(std::span<Outbox* const> outboxes);
    void serve(const Arrival& arrival);
    double slice_time_of(const L2Request& request) const;
    bool is_fetched_by_others(std::uint64_t line) const;
    void read(L2Request& request, const L2Cache::Lookup& lookup, double start);

    const Timing& timing_;
    Activity& activity_;
    L2Cache l2_;
    Dram dram_;
    std::vector<double> slice_free_;
    std::vector<Arrival> arrivals_;
    std::vector<int> next_place_;  ///< Among them, for each cycle of the quantum.
    double sector_cycles_ = 0;     ///< Of one slice.
    double clock_ratio_ = 1;       ///< Core over memory.
    double last_acknowledgement_ = 0;
};

}  // namespace warpglass
