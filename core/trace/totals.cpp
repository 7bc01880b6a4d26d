#include "core/trace/totals.h"

namespace warpglass {

Activity& Activity::operator+=(const Activity& more) {
    instructions += more.instructions;
    issues += more.issues;
    lanes += more.lanes;
    l1_accesses += more.l1_accesses;
    l1_loads += more.l1_loads;
    l1_load_misses += more.l1_load_misses;
    l2_sectors += more.l2_sectors;
    l2_load_sectors += more.l2_load_sectors;
    l2_load_misses += more.l2_load_misses;
    dram_sectors += more.dram_sectors;
    for (const Link link : every<Link>()) {
        traffic[link].read_bytes += more.traffic[link].read_bytes;
        traffic[link].written_bytes += more.traffic[link].written_bytes;
        traffic[link].busy_cycles += more.traffic[link].busy_cycles;
    }
    return *this;
}

}  // namespace warpglass
