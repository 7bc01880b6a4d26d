#include <gtest/gtest.h>

#include "app/common/bundled.h"
#include "tests/core/analysis/findings_of.h"

namespace warpglass::test {
namespace {

// One kernel a line, so that a finding's line names its kernel.
const char* const kernels = R"(#define K(name) extern "C" __global__ void name(int* a)
#define T threadIdx.x
K(no_barrier) { __shared__ int s[64]; s[T] = T + 1; a[T] = s[63 - T]; }
K(barrier) { __shared__ int s[64]; s[T] = T; __syncthreads(); a[T] = s[63 - T]; }
K(overwrite) { __shared__ int s[64]; s[T] = T; __syncthreads(); a[T] = s[63 - T]; s[T] = 99; __syncthreads(); a[T] += s[T ^ 1]; }
K(lost_update) { *a += 1; }
K(atomic) { atomicAdd(a, 1); }
K(same_value) { *a = 1; }
K(last_wins) { *a = T; }
K(syncwarp) { __shared__ int s[32]; s[T] = T; __syncwarp(); a[T] = s[31 - T]; }
K(lockstep) { __shared__ volatile int s[32]; s[T] = T; a[T] = s[31 - T]; }
K(volatile_warps) { volatile int* v = a; v[T] = T + 1; v[64 + T] = v[63 - T]; }
K(bytes) { ((char*)a)[T] = T; }
K(across_blocks) { a[T] = blockIdx.x + 1; }
K(cas_loop) { int old = *a, seen; do { seen = old; old = atomicCAS(a, seen, seen + 2); } while (old != seen); }
K(early_read) { atomicAdd(&a[T % 8], 1); a[100 + T] = a[(T + 1) % 8]; }
K(fenced) { a[1 + blockIdx.x] = 5; __threadfence(); if (atomicAdd(a, 1) == 3) a[9] = a[1] + a[2]; }
K(unfenced) { a[1 + blockIdx.x] = 5; if (atomicAdd(a, 1) == 3) a[9] = a[1] + a[2]; }
K(flag) { volatile int* f = a; if (T == 32) { a[1] = 7; __threadfence(); *f = 1; } if (T == 0) { while (!*f) {} a[2] = a[1]; } }
K(named) { if (T < 32) { a[T] = 1; asm volatile("bar.arrive 1, 64;" ::: "memory"); } else if (T < 64) { asm volatile("bar.sync 1, 64;" ::: "memory"); a[T] = a[T - 32]; } }
K(own) { a[T] += 1; }
)";

TEST(RaceCheck, FindsRacesAndUnderstandsSynchronization) {
    const auto program = cuda_program(kernels);
    const std::vector<CheckedKernel> cases{{"no_barrier", 1, 64, {"race@3", "uninitialized@3"}},
                                           {"barrier", 1, 64, {}},
                                           {"overwrite", 1, 64, {"race@5"}},
                                           {"lost_update", 2, 1, {"race@6"}},
                                           {"atomic", 4, 64, {}},
                                           {"same_value", 2, 64, {"same-value@8"}},
                                           {"last_wins", 1, 32, {"race@9"}},
                                           {"syncwarp", 1, 32, {}},
                                           {"lockstep", 1, 32, {"warp-synchronous@11"}},
                                           {"volatile_warps", 1, 64, {"race@12"}},
                                           {"bytes", 1, 64, {}},
                                           {"across_blocks", 2, 32, {"race@14"}},
                                           {"cas_loop", 2, 64, {}},
                                           {"early_read", 1, 64, {"race@16"}},
                                           {"fenced", 4, 1, {}},
                                           {"unfenced", 4, 1, {"race@18"}},
                                           {"flag", 1, 64, {}},
                                           {"named", 1, 96, {}}};
    for (const CheckedKernel& each : cases) {
        for (const Build build : every<Build>()) {
            EXPECT_EQ(findings_of(launch_of(program, each.kernel, each.blocks, each.threads, build)), each.findings)
                << each.kernel << ' ' << build_names[build];
        }
    }

    Scenario streams = launch_of(program, "own", 1, 32, Build::AsWritten);
    streams.buffers["data"].spec = "i32[32]";
    streams.launches[0].arguments = {"@data"};
    streams.launches.push_back(streams.launches[0]);
    EXPECT_TRUE(findings_of(streams).empty());
    streams.launches[1].stream = 1;
    EXPECT_EQ(findings_of(streams), std::vector<std::string>{"race@21"});
}

TEST(RaceCheck, NamesTheVariableBothThreadsAndBothLines) {
    const auto program = ptx_body(
        ".shared .b32 first[2]; .shared .b32 tile[2]; setp.eq.u32 %p1, %r0, 3; @%p1 st.shared.u32 [first], 1;\n"
        "@%p1 st.shared.u32 [tile+4], 1;\n"
        "setp.eq.u32 %p1, %r0, 40; @%p1 ld.shared.u32 %r1, [tile+4];");
    const Finding race = ok(analyze(ok(make_plan(scenario_of(program, {}, {64}, {"u32[1]"}))))).findings.at(0);
    EXPECT_EQ(std::tuple(race.at.thread_id, race.at.place.line), std::tuple(40, 4));
    EXPECT_EQ(std::tuple(race.other->thread_id, race.other->place.line), std::tuple(3, 3));
    EXPECT_EQ(std::tuple(race.location->variable, race.location->offset), std::tuple("tile", 4));
}

TEST(Checkers, FindNothingInTheBundledKernels) {
    for (const std::string& name : bundled_names()) {
        for (const Build build : every<Build>()) {
            Scenario scenario = bundled(name);
            scenario.launches[0].build = build;
            EXPECT_EQ(findings_of(scenario), std::vector<std::string>{}) << name;
        }
    }
}

}  // namespace
}  // namespace warpglass::test
