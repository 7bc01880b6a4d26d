#include "core/driver/workload.h"

#include <gtest/gtest.h>

#include "core/driver/untimed.h"
#include "tests/support/support.h"

namespace warpglass::test {
namespace {

const char* const two_kernels = R"(
    .global .u32 other;
    .global .u32 calls = 10;
    .visible .entry twice(.param .u64 p) { .reg .b32 %r<3>; .reg .b64 %rd<2>;
        ld.param.u64 %rd1, [p]; ld.global.u32 %r1, [%rd1]; add.u32 %r1, %r1, %r1; st.global.u32 [%rd1], %r1;
        st.global.u32 [other], 5; red.global.add.u32 [calls], 1; ret; }
    .visible .entry follow(.param .u64 p) { .reg .b32 %r<3>; .reg .b64 %rd<3>;
        ld.param.u64 %rd1, [p]; ld.global.u64 %rd2, [%rd1+8]; ld.global.u32 %r1, [calls];
        st.global.u32 [%rd2], %r1; ret; })";

TEST(Workload, LaunchesShareBuffersVariablesAndPointersUnderBothDrivers) {
    Scenario scenario = scenario_of(ptx_program(two_kernels), {}, {1}, {"@data+1"});
    scenario.buffers["data"].spec = "u32[3]:1,3,0";
    scenario.launches.resize(3, scenario.launches[0]);
    scenario.launches[2].kernel = "follow";
    scenario.launches[2].arguments = {"ptr[2]:0,@data+2"};

    const auto timed = ok(simulate(scenario));
    EXPECT_EQ(values<int>(timed, 0), (std::vector{1, 12, 12}));
    EXPECT_TRUE(ok(run_untimed(*timed.plan)).launches[1].buffers[0] == timed.launches[0].buffers[0].bytes);
}

}  // namespace
}  // namespace warpglass::test
