#include <gtest/gtest.h>

#include "tests/core/analysis/findings_of.h"

namespace warpglass::test {
namespace {

const char* const shuffle_kernels = R"(#define K(name) extern "C" __global__ void name(int* a)
#define T threadIdx.x
K(stored) { if (T < 20) a[T] = 1 + __shfl_down_sync(0xFFFFF, T, 16); }
K(dropped) { if (T < 8) { int v = T; for (int d = 4; d; d /= 2) v += __shfl_down_sync(0xFF, v, d); if (T == 0) *a = v; } }
K(passed_on) { int v = T; for (int d = 16; d; d /= 2) v += __shfl_down_sync(~0u, v, d); if (T == 0) *a = v; }
K(selected) { if (T < 20) { int v = __shfl_down_sync(0xFFFFF, T, 16); a[T] = T < 4 ? v : 0; } }
)";

TEST(ShuffleCheck, AnAbsentLanesValueCountsOnlyWhenItReachesMemory) {
    const auto program = cuda_program(shuffle_kernels);
    const std::vector<CheckedKernel> cases{{"stored", 1, 32, {"shuffle@3"}},
                                           {"dropped", 1, 32, {}},
                                           {"passed_on", 1, 32, {}},
                                           {"passed_on", 1, 20, {"shuffle@5"}},
                                           {"selected", 1, 32, {}}};
    for (const CheckedKernel& each : cases) {
        for (const Build build : every<Build>()) {
            EXPECT_EQ(findings_of(launch_of(program, each.kernel, each.blocks, each.threads, build)), each.findings)
                << each.kernel << ' ' << build_names[build];
        }
    }
}

}  // namespace
}  // namespace warpglass::test
