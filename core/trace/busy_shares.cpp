#include "core/trace/busy_shares.h"

#include <algorithm>

namespace warpglass {

int units_of(Link link, const Timing& timing) {
    switch (link) {
        case Link::SmToShared:
        case Link::SmToL1: return timing.sms;
        case Link::L1ToL2: return timing.l2_slices();
        case Link::L2ToDram: return timing.dram_channels;
        case Link::Count: break;
    }
    return 0;
}

ClockLoads clock_loads(const Activity& before, const Activity& after, Cycle cycles, const Gpu& gpu) {
    const auto load_of = [&](Link link) {
        const double busy_cycles = after.traffic[link].busy_cycles - before.traffic[link].busy_cycles;
        return share(busy_cycles, cycles * units_of(link, gpu.timing));
    };
    const double issue = share(after.issues - before.issues, cycles * gpu.timing.sms * gpu.arch.schedulers);
    const double load_store = load_of(Link::SmToShared) + load_of(Link::SmToL1);  // one unit serves both
    // Work is counted when it joins a queue, so more than all of the time can be booked.
    return {.core = std::min(std::max(issue, load_store), 1.0),
            .memory = std::min(std::max(load_of(Link::L1ToL2), load_of(Link::L2ToDram)), 1.0)};
}

}  // namespace warpglass
