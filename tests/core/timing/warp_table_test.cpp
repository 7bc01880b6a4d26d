#include "core/timing/warp_table.h"

#include <gmock/gmock.h>

#include "tests/support/support.h"

namespace warpglass::test {
namespace {

TEST(WarpTable, BooksAWaitAtABarrierForAsLongAsTheOtherWarpIsLate) {
    const auto barrier_cycles = [](const std::string& second_warps_work) {
        const warpglass::Run run = run_ptx("setp.lt.u32 %p1, %r0, 32; @%p1 bra meet;" + second_warps_work +
                                               "meet: bar.sync 0; st.global.u32 [%rd0], %r0;",
                                           64);
        return summarize(run).states[WarpState::Barrier];
    };
    const int dram_latency = ok(gpu_of({})).timing.dram_latency;
    EXPECT_LT(barrier_cycles(""), dram_latency / 2);
    EXPECT_GE(barrier_cycles("ld.global.u32 %r1, [%rd0]; add.u32 %r0, %r0, %r1;"), dram_latency);
}

}  // namespace
}  // namespace warpglass::test
