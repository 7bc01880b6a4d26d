#include "app/toolchain/registers.h"

#include <gmock/gmock.h>

#include "core/simulation/first_launch.h"
#include "tests/support/support.h"

namespace warpglass::test {
namespace {

TEST(Registers, HoldATileAndAreCappedByBoundsButNotInflatedByMath) {
    const auto program = cuda_program(R"(
        template <bool calls_math> __device__ void work(float* x, int rounds) {
            float tile[48];
            for (int i = 0; i < 48; ++i) tile[i] = x[threadIdx.x + 256 * i];
            for (int round = 0; round < rounds; ++round)
                for (int i = 0; i < 48; ++i) tile[i] = (calls_math ? expf(tile[i]) : tile[i]) * x[round];
            for (int i = 0; i < 48; ++i) x[threadIdx.x + 256 * i] = tile[i];
        }
        extern "C" __global__ void plain(float* x, int n) { work<false>(x, n); }
        extern "C" __global__ void math(float* x, int n) { work<true>(x, n); }
        extern "C" __global__ void __launch_bounds__(256, 8) bounded(float* x, int n) { work<false>(x, n); }
        extern "C" __global__ void __maxnreg__(40) capped(float* x, int n) { work<false>(x, n); })");
    const auto own = [&](const char* kernel) { return bare_launch(program, kernel, Build::Optimized).own; };
    EXPECT_EQ(ok(program->kernel("plain", Build::Optimized))->local_bytes, 0);
    const int needed = own("plain").regs;
    EXPECT_THAT(needed, testing::AllOf(testing::Gt(48), testing::Lt(80)));
    EXPECT_NEAR(own("math").regs, needed, 12);
    EXPECT_EQ(own("bounded").regs, 32);
    EXPECT_EQ(own("capped").regs, 40);
    for (const char* kernel : {"bounded", "capped"}) {
        if (find_cuda_tool("ptxas").isEmpty()) {
            // The estimate is the bare need, which leaves out a few registers for starting work early.
            EXPECT_THAT(own(kernel).uncapped_regs,
                        testing::Optional(testing::AllOf(testing::Gt(48), testing::Le(needed))));
        } else {
            EXPECT_EQ(own(kernel).uncapped_regs, needed);
        }
    }
}

TEST(Registers, KeepTheErrorOfPtxas) {
    if (find_cuda_tool("ptxas").isEmpty()) GTEST_SKIP() << "ptxas is not installed";
    const std::string ptx = ".version 7.0\n.target sm_80\n.address_size 64\n.visible .entry k() { frob; ret; }";
    EXPECT_THAT(measure_registers(Workspace({}), ptx, 80).error.toStdString(), testing::HasSubstr("frob"));
}

}  // namespace
}  // namespace warpglass::test
