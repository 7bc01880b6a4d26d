#pragma once

#include <cstdint>
#include <vector>

#include "core/execution/footprint.h"
#include "core/gpu/timing.h"
#include "core/trace/totals.h"

namespace warpglass {

/// The DRAM channels. Each is a latency plus a queue that drains at a fixed rate, and has banks that take time to
/// open another row. Writes go out in batches, which hold up the reads behind them. Times are in core cycles.
class Dram {
public:
    Dram(const Timing& timing, Activity& activity);

    /// The core clock over the memory clock.
    void set_clock_ratio(double ratio);
    /// The sectors that come along with these.
    std::uint8_t whole_bursts(std::uint8_t sectors) const;

    /// Returns when the data has reached the SM.
    double read(int slice, LineUse use, double now);
    void write(int slice, LineUse use, double now);
    /// The cycles for a transfer that has every channel to itself.
    Cycle move_in_bulk(std::int64_t Traffic::* direction, std::int64_t bytes);
    /// When the channel behind this slice of the L2 will have done all that it was given.
    double backlog_ends(int slice) const { return channels_[slice % channels_.size()].backlog_ends; }

private:
    struct Bank {
        std::uint64_t open_row = ~std::uint64_t{0};
        double opened_at = -1e9;
    };

    struct Channel {
        double bus_free = 0;
        double backlog_ends = 0;
        double gathered_writes = 0;  ///< In cycles of the bus.
        std::vector<Bank> banks;
    };

    /// Each returns when the request gets its turn.
    static double take_bus(Channel& channel, double cycles, double now);
    double open_row(Channel& channel, std::uint64_t line, double now) const;
    void count(std::int64_t Traffic::* bytes, std::int64_t sectors, double cycles);

    const Timing& timing_;
    Activity& activity_;
    std::vector<Channel> channels_;
    double read_cycles_ = 0;  ///< Per sector, as is the next.
    double write_cycles_ = 0;
    double row_cycles_ = 0;
};

}  // namespace warpglass
