#pragma once

#include <cstdint>
#include <vector>

#include "core/execution/footprint.h"
#include "core/gpu/timing.h"
#include "core/trace/epoch.h"
#include "core/trace/logs.h"

namespace warpglass {

struct MemoryReply {
    double accepted = 0;  ///< When the request could leave its SM.
    double done = 0;
    Level level = Level::L2;
};

/// The L2 slices and DRAM channels, each a latency plus a queue that drains at a fixed rate. A request's whole
/// journey is worked out when it is made. Times are in core cycles.
class MemorySystem {
public:
    MemorySystem(const Timing& timing, Activity& activity);

    void set_clocks(const Clocks& clocks);
    /// The cycles for which an SM's port is busy with this many sectors.
    double port_time(int sectors) const { return sectors * port_cycles_; }

    /// An atomic takes `turns` at the slice: one for each lane on the same address.
    MemoryReply read(LineUse use, double now, int turns = 1);
    MemoryReply write(LineUse use, double now);

private:
    struct Way {
        std::uint64_t tag = 0;  ///< The line plus one; 0 when empty.
        std::uint32_t filled_at = 0;
        std::uint8_t valid = 0;
        std::uint8_t dirty = 0;
    };

    struct Visit {
        Way& way;
        double& slice_free;
        double& channel_free;
        double start;
    };

    Visit visit(std::uint64_t line, double now, int sectors);
    void push_back_from_dram(const Visit& visit) const;

    const Timing& timing_;
    Activity& activity_;
    std::uint64_t sets_per_slice_;
    std::vector<std::uint32_t> set_start_;  ///< Into `ways_`, plus one. Sets are made when first used, as few are.
    std::vector<Way> ways_;                 ///< Within a set, the most recently used first.
    std::vector<double> slice_free_;
    std::vector<double> channel_free_;
    // Per sector:
    double port_cycles_ = 0;
    double slice_cycles_ = 0;
    double read_cycles_ = 0;
    double write_cycles_ = 0;
};

}  // namespace warpglass
