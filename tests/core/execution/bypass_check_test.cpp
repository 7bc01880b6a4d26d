#include <gtest/gtest.h>

#include "tests/support/support.h"

namespace warpglass::test {
namespace {

TEST(BypassCheck, TellsAnEarlyReturnFromASkippedBarrierInBothBuilds) {
    const auto program = cuda_program(R"(
        extern "C" __global__ void returns(float* out, int n) {
            __shared__ float s[64];
            const int i = threadIdx.x;
            if (i >= n) { out[i] = 0; return; }
            s[i] = i;
            __syncthreads();
            out[i] = s[n - 1 - i];
        }
        extern "C" __global__ void returns_alike(float* out, int n) {
            if (threadIdx.x >= n) { out[threadIdx.x] = 39; return; }
            __syncthreads();
            out[threadIdx.x] = 39;
        }
        extern "C" __global__ void skips(float* out, int n) {
            if (threadIdx.x < n) __syncthreads();
            out[threadIdx.x] = 1;
        })");
    for (const Build build : every<Build>()) {
        Scenario scenario = scenario_of(program, {}, {64}, {"f32[64]:ones", "40"}, build);
        for (const char* kernel : {"returns", "returns_alike"}) {
            scenario.launches[0].kernel = kernel;
            const auto run = ok(simulate(scenario));
            EXPECT_FALSE(run.fault) << kernel;
            EXPECT_EQ(values<float>(run, 0)[0], 39) << kernel;
        }
        scenario.launches[0].kernel = "skips";
        EXPECT_EQ(ok(simulate(scenario)).fault.value().kind, FaultKind::BarrierNotReached);
    }
}

}  // namespace
}  // namespace warpglass::test
