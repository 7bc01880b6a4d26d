#include <gmock/gmock.h>

#include <cmath>
#include <numbers>

#include "app/common/kernel_names.h"
#include "app/toolchain/compile.h"
#include "app/toolchain/process.h"
#include "core/registers/register_estimate.h"
#include "tests/support/support.h"

#define __device__
#include "tests/data/differential.cu"  // NOLINT(bugprone-suspicious-include)

namespace warpglass::test {
namespace {

using testing::HasSubstr;

void expect_same_as_host(Compiler compiler) {
    const auto program = ok(compile({.source = {"d.cu", data_text("differential.cu")}, .compiler = compiler}).program);
    for (const Build build : every<Build>()) {
        const auto run = ok(simulate(scenario_of(program, {12}, {100}, {"f64[1200]"}, build)));
        ASSERT_FALSE(run.fault);
        const std::vector<double> out = values<double>(run, 0);
        for (int i = 0; i < 1200; ++i) {
            // Floats may differ by a fused multiply-add, and special functions by their last place.
            const double expected = compute(i / 100, i % 100 - 50);
            const bool is_float = i / 100 == 3 || i / 100 == 7 || i / 100 >= 10;
            ASSERT_NEAR(out[i], expected, is_float ? 2e-6 * std::abs(expected) : 0) << build_names[build] << ' ' << i;
        }
    }
}

TEST(Differential, ClangsCodeEqualsTheHost) { expect_same_as_host(Compiler::Clang); }

TEST(Differential, NvccsCodeEqualsTheHost) {
    if (find_cuda_tool("nvcc").isEmpty()) GTEST_SKIP() << "nvcc is not installed";
    expect_same_as_host(Compiler::Nvcc);
}

std::vector<int> lanes_on_line(const Scenario& scenario, int line, int warp) {
    const auto run = ok(simulate(scenario, {.warp = WarpId{0, 0, warp}}));
    const ptx::Kernel& kernel = *run.plan->launches[0].kernel;
    std::vector<int> lanes;
    for (const WarpStep& step : run.warp_log->steps) {
        if (kernel.code[step.pc].opcode == ptx::Opcode::Store && kernel.place_of(step.pc).line == line)
            lanes.push_back(std::popcount(step.lanes));
    }
    return lanes;
}

LineSummary line_of(const Scenario& scenario, int line) {
    for (const LineSummary& summary : summarize_lines(ok(simulate(scenario)), 0)) {
        if (summary.place.line == line) return summary;
    }
    return {};
}

std::pair<int, int> warps_and_divergent(const Scenario& scenario, int line) {
    const LineSummary summary = line_of(scenario, line);
    return {static_cast<int>(summary.warps), static_cast<int>(summary.divergent_warps)};
}

TEST(AsWritten, AnswersTheDivergenceExercises) {
    const Scenario foo = scenario_of(cuda_program(R"(__global__ void foo(int* a) {
        unsigned i = blockIdx.x * blockDim.x + threadIdx.x; int x = 0;
        if (threadIdx.x < 40 || threadIdx.x >= 104)
            a[i] += 1;
        if (i % 2 == 0)
            x = 7;
        for (unsigned j = 0; j < 5 - i % 3; ++j)
            a[i] += x;
    })"),
                                     {8}, {128}, {"i32[1024]"});
    EXPECT_EQ(warps_and_divergent(foo, 4), std::pair(24, 16));
    for (const auto& [warp, lanes] : {std::pair(0, std::vector{32}), {1, {8}}, {2, {}}, {3, {24}}})
        EXPECT_EQ(lanes_on_line(foo, 4, warp), lanes);
    EXPECT_EQ(warps_and_divergent(foo, 6), std::pair(32, 32));
    EXPECT_EQ(line_of(foo, 6).warp_efficiency, 0.5);
    EXPECT_EQ(lanes_on_line(foo, 8, 0), (std::vector{32, 32, 32, 22, 11}));

    Scenario add = bundled("vector_add");
    add.launches[0].threads = Dim3{2000};
    add.launches[0].block = {512};
    EXPECT_EQ(warps_and_divergent(add, 6), std::pair(63, 1));
    Scenario image = bundled("brighten");
    image.launches[0].threads = Dim3{200, 150};
    EXPECT_EQ(warps_and_divergent(image, 7), std::pair(975, 75));

    for (const char* name : {"reduce_interleaved", "reduce_packed"}) {
        Scenario sum = bundled(name);
        sum.launches[0].block = *(sum.launches[0].threads = Dim3{512});
        // The first round is the load of two values, so the fifth is the loop's fourth.
        for (int warp = 0; warp < 16; ++warp) {
            const std::vector<int> rounds = lanes_on_line(sum, 12, warp);
            const int packed = warp == 0 ? 32 : 0;
            EXPECT_EQ(rounds.size() > 3 ? rounds[3] : 0, contains(name, "packed") ? packed : 2) << name << warp;
        }
    }
}

TEST(AsWritten, NvccsDebugCodeKeepsTheLabelsThatItBranchesTo) {
    if (find_cuda_tool("nvcc").isEmpty()) GTEST_SKIP() << "nvcc is not installed";
    const SourceFile source{"a.cu",
                            "__global__ void k(int* a) {\n for (int j = 0; j < 3; ++j)\n if (threadIdx.x % 2 == 0)\n "
                            "a[threadIdx.x] += j;\n}"};
    const Scenario scenario =
        scenario_of(ok(compile({.source = source, .compiler = Compiler::Nvcc}).program), {}, {64}, {"i32[64]"});
    EXPECT_EQ(warps_and_divergent(scenario, 4), std::pair(2, 2));
}

TEST(AsWritten, KeepsTheBranchThatTheOptimizerRemoves) {
    Scenario scenario = bundled("odd_even");
    EXPECT_LT(summarize(ok(simulate(scenario))).branch_efficiency, 1);
    EXPECT_EQ(warps_and_divergent(scenario, 5), std::pair(64 * 10, 0));
    EXPECT_EQ(line_of(scenario, 7).warps, 0);
    scenario.launches[0].build = Build::Optimized;
    EXPECT_EQ(summarize(ok(simulate(scenario))).branch_efficiency, 1);
}

TEST(Compile, RunsAWholeProgramWithPrintfGroupsAndAssert) {
    const auto program = cuda_program(R"(#include <cooperative_groups.h>
        #include <cuda_runtime.h>
        #include <iostream>
        #include <vector>
        __constant__ int bias[2] = {100, 200};
        template <int N> __global__ void sum(int4* data) {
            auto tile = cooperative_groups::tiled_partition<N>(cooperative_groups::this_thread_block());
            int total = data[threadIdx.x].y;
            for (int gap = N / 2; gap > 0; gap /= 2) total += tile.shfl_down(total, gap);
            if (tile.thread_rank() == 0) printf("%s %4d|%.1f\n", "sum", total + bias[threadIdx.x / N], 0.25f * N);
            assert(total != 65 + 1000 * blockIdx.x);
        }
        int main() { std::vector<int> v(4); int4* p; cudaMalloc(&p, 512); dim3 blockDim(32); sum<16><<<1, blockDim>>>(p); std::cout << max(1, 2); })");
    for (const Build build : every<Build>()) {
        EXPECT_EQ(ok(simulate(scenario_of(program, {}, {32}, {"i32[128]:0,2,0,0"}, build))).launches[0].output,
                  "sum  132|4.0\nsum  232|4.0\n");
    }
    const auto failing =
        ok(simulate(scenario_of(cuda_program("__global__ void k(int n) {\n assert(n > 3); }"), {}, {}, {"1"})));
    EXPECT_EQ(std::tuple(failing.fault->kind, failing.fault->place.line, failing.fault->text),
              std::tuple(FaultKind::AssertionFailed, 2, "n > 3"));
}

TEST(Compile, TakesTheWholeStandardLibraryAndTheMathConstants) {
    const auto program = cuda_program(R"(#include <regex>
        #include <math_constants.h>
        #include <mma.h>
        __global__ void k(float* out) { *out = CUDART_PI_F; })");
    EXPECT_EQ(values<float>(ok(simulate(scenario_of(program, {}, {}, {"f32[1]"}))), 0)[0], std::numbers::pi_v<float>);
}

TEST(Compile, ScansMatchesAndRareIntrinsicsGiveWhatCudaDocuments) {
    const auto program = cuda_program(R"(#include <cooperative_groups/scan.h>
        __global__ void k(long long* out) {
            auto tile = cooperative_groups::tiled_partition<8>(cooperative_groups::this_thread_block());
            const int rank = tile.thread_rank();
            const long long all[] = {cooperative_groups::exclusive_scan(tile, rank), tile.match_any(rank % 2),
                __rhadd(rank, -6), __uhadd(~0u, ~0u - rank), ilogbf(rank * 4), ilogb(0.0 * rank), llroundf(rank + .5f),
                (long long)__float2ull_ru(rank + .1f), (long long)__ull2float_rd((1ull << 25) + rank)};
            if (threadIdx.x == 11) memcpy(out, all, sizeof all);
        })");
    for (const Build build : every<Build>()) {
        EXPECT_THAT(values<std::int64_t>(ok(simulate(scenario_of(program, {}, {32}, {"i64[9]"}, build))), 0),
                    testing::ElementsAre(3, 0xAA, -1, 0xFFFFFFFD, 3, INT32_MIN, 4, 4, 1 << 25));
    }
}

TEST(Compile, RecursionGoesDeepHoweverManyCallsAFunctionMakes) {
    const auto program = cuda_program(R"(struct Range { short first, last; char tag; };
        __device__ int fibonacci(int n) { return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2); }
        __device__ Range peel(Range r, int* steps) {
            if (r.first >= r.last) return r;
            ++*steps;
            if (r.first % 2) { r = peel({short(r.first + 1), r.last, 1}, steps); ++r.tag; return r; }
            r = peel({r.first, short(r.last - 1), 0}, steps);
            r.tag += 2;
            return r;
        }
        __global__ void k(int* out, int span) {
            int steps = 0;
            const int tag = peel({short(threadIdx.x % 2), short(span), 0}, &steps).tag;
            out[threadIdx.x] = fibonacci(threadIdx.x % 16) * 10000 + steps * 100 + tag;
        })");
    for (const Build build : every<Build>()) {
        const auto run = ok(simulate(scenario_of(program, {}, {32}, {"i32[32]", "40"}, build)));
        ASSERT_FALSE(run.fault);
        EXPECT_EQ(values<int>(run, 0)[14], 377 * 10000 + 40 * 100 + 80);
        EXPECT_EQ(values<int>(run, 0)[31], 610 * 10000 + 39 * 100 + 77);
        EXPECT_LT(registers::estimate_registers(*run.plan->launches[0].kernel).needed, 64);
        const auto too_deep = ok(simulate(scenario_of(program, {}, {32}, {"i32[32]", "1000"}, build)));
        EXPECT_EQ(too_deep.fault->kind, FaultKind::RecursionTooDeep);
    }
}

TEST(Compile, RefusesWhatDoesNotRunButKeepsItsOccupancyAndTheOtherKernels) {
    const auto program = cuda_program(R"(#include <cuda_fp16.h>
        __global__ void plain(float* out) { out[0] = __half2float(__float2half(1.001f)); }
        __global__ void fetch(float* out) { out[0] = tex3D<float>(out[1], 0, 0, 0); })");
    const std::vector<std::string> names = ok(program->kernel_names());
    for (const Build build : every<Build>()) {
        Scenario scenario = scenario_of(program, {}, {256}, {"f32[256]"}, build);
        scenario.launches[0].kernel = ok(choose_kernel(names, "plain"));
        EXPECT_EQ(values<float>(ok(simulate(scenario)), 0)[0], 1 + 0x1p-10);
        scenario.launches[0].kernel = ok(choose_kernel(names, "fetch"));
        const Plan plan = ok(make_plan(scenario));
        ASSERT_TRUE(plan.obstacle);
        EXPECT_THAT(plan.obstacle->details.at(0), HasSubstr("tex.3d"));
        EXPECT_EQ(plan.obstacle->place.line, 3);
        EXPECT_EQ(plan.launches[0].occupancy.fraction, 1);
    }
}

}  // namespace
}  // namespace warpglass::test
