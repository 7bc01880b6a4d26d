#include "core/timing/dram.h"

#include <gmock/gmock.h>

namespace warpglass::test {
namespace {

TEST(Dram, ReadsQueueOnTheirChannelAndComeInWholeBursts) {
    // Each of the two channels moves a sector a cycle.
    const Timing timing{.core_mhz = 1000,
                        .dram_latency = 300,
                        .dram_channels = 2,
                        .dram_burst_sectors = 2,
                        .mem_gbps = 64,
                        .dram_read_efficiency = 1,
                        .dram_write_efficiency = 1};
    Activity activity;
    Dram dram(timing, activity);
    dram.set_clock_ratio(1);
    EXPECT_EQ(dram.read(0, {0, 0b1111}, 10), 310);
    EXPECT_EQ(dram.read(0, {1, 0b1111}, 10), 314);
    EXPECT_EQ(dram.read(1, {2, 0b1111}, 10), 310);
    EXPECT_EQ(activity.traffic[Link::L2ToDram].read_bytes, 3 * line_bytes);
    EXPECT_EQ(dram.whole_bursts(0b0100), 0b1100);
    EXPECT_EQ(dram.move_in_bulk(&Traffic::written_bytes, 6400), 400);
}

}  // namespace
}  // namespace warpglass::test
