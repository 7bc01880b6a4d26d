#include "core/timing/quanta.h"

#include <gmock/gmock.h>

namespace warpglass::test {
namespace {

TEST(Quanta, AreShorterThanTheL2sLatencyAndFillAnEpochExactly) {
    for (const int latency : {2, 17, 188, 205, 280}) {
        const Quanta quanta({.quantum = 256, .l2_latency = latency});
        Cycle now = 0;
        while (now < 4096) {
            const Cycle end = quanta.end_for(now);
            ASSERT_GT(end, now);
            ASSERT_LT(end - now, latency);
            ASSERT_EQ(quanta.end_for(end - 1), end);
            now = end;
        }
        EXPECT_EQ(now, 4096) << latency;
    }
}

}  // namespace
}  // namespace warpglass::test
