#include "core/simulation/first_launch.h"

#include <gmock/gmock.h>

#include "app/common/kernel_names.h"
#include "app/toolchain/compile.h"
#include "tests/support/support.h"

namespace warpglass::test {
namespace {

TEST(MadeUpArguments, RunAndShowDataDependentDivergence) {
    const auto program = cuda_program(R"(struct Span { float* data; int length; };
        __constant__ float weights[4];
        __global__ void a(const int* in, int* out, int n) { int i = blockIdx.x * blockDim.x + threadIdx.x; if (i < n && in[i] < 0) out[3 * i] = 1; }
        __global__ void b(Span s) { extern __shared__ float t[]; t[2 * threadIdx.x] = weights[threadIdx.x % 4]; if (t[2 * threadIdx.x] > s.data[threadIdx.x]) s.data[0] = 1; })");
    for (const std::string& name : ok(program->kernel_names())) {
        const auto run =
            ok(simulate(Scenario{.launches = {make_up_arguments(bare_launch(program, name, Build::AsWritten), {})}}));
        EXPECT_FALSE(run.fault) << name;
        EXPECT_GT(summarize(run).split_branches, 0) << name;
    }
}

TEST(MadeUpArguments, FindAStructsPointerBehindABranchAndKeepAGroupsBlockFlat) {
    const auto program = cuda_program(R"(#include <cooperative_groups.h>
        struct Matrix { int width, height, stride; float* elements; };
        __device__ float at(Matrix m, int i) { return m.elements[i / m.width * m.stride + i % m.width]; }
        __global__ void copy(Matrix from, Matrix to) {
            const int i = cooperative_groups::this_thread_block().thread_rank();
            if (i < to.width * to.height) to.elements[i] = at(from, i);
        })");
    const Launch launch = make_up_arguments(bare_launch(program, ok(program->kernel_names())[0], Build::AsWritten), {});
    EXPECT_EQ(launch.block, Dim3{256});
    EXPECT_FALSE(ok(simulate(Scenario{.launches = {launch}})).fault);
}

TEST(MadeUpArguments, GiveAStencilItsHaloAndOpenOnTheMainFilesKernel) {
    const auto program = ok(compile({.source = {"a.cu", R"(#include "b.cuh"
        __global__ void stencil(const int* in, int* out) { int i = threadIdx.x; out[i] = in[i - 3] + in[i + 3]; })"},
                                     .headers = {{"b.cuh", "__global__ void helper() {}"}}})
                                .program);
    const std::string name = leading_kernel(*program, ok(program->kernel_names()));
    ASSERT_EQ(short_name(name), "stencil");
    Scenario scenario{.launches = {make_up_arguments(bare_launch(program, name, Build::AsWritten), {})}};
    EXPECT_FALSE(ok(simulate(scenario)).fault);
    EXPECT_TRUE(scenario.launches[0].made_up.enlarged);
    scenario.launches[0].arguments = {"i32[block+6]+3:iota", "i32[block]"};
    EXPECT_EQ(values<int>(ok(simulate(scenario)), 1)[10], 10 + 16);
    scenario.launches[0].arguments[0] = "i32[block+6]+2";
    EXPECT_EQ(ok(simulate(scenario)).fault->offset, -4);
    for (const char* wrong : {"i32[4]+5", "i32[4]-1", "i32[4]+", "i32[4]3"}) {
        scenario.launches[0].arguments[0] = wrong;
        EXPECT_EQ(simulate(scenario).error().kind, ProblemKind::BadArgument) << wrong;
    }
}

TEST(FirstLaunch, TakesTheShapeFromTheSourceAndMarksAllThatIsGuessed) {
    const auto program = cuda_program(R"(
        __global__ void given(int* a) { extern __shared__ int s[]; s[threadIdx.x] = 1; a[blockIdx.x] = s[0]; }
        __global__ void wide(int* a) { a[4 * (blockIdx.x * blockDim.x + threadIdx.x)] = 1; }
        __global__ void bare() {}
        void go(int* a) { given<<<3, 96, 384>>>(a); bare<<<2, 64>>>(); })");
    const auto first = [&](const char* name, const Decided& decided = {}) {
        const std::string kernel = ok(choose_kernel(ok(program->kernel_names()), name));
        return make_up_arguments(bare_launch(program, kernel, Build::AsWritten), decided);
    };
    const Launch given = first("given");
    const LaunchPlan plan = ok(make_plan({.launches = {given}})).launches[0];
    EXPECT_EQ(std::tuple(plan.grid, plan.block(), plan.dynamic_smem), std::tuple(Dim3{3}, Dim3{96}, 384));
    EXPECT_EQ(given.made_up, MadeUp{.arguments = true});
    EXPECT_EQ(first("bare").made_up, MadeUp{});
    EXPECT_EQ(first("wide").made_up, (MadeUp{.arguments = true, .block = true, .grid = true, .enlarged = true}));
    EXPECT_EQ(first("wide", {.block = true, .arguments = true}).made_up, MadeUp{.grid = true});

    const Launch edited = without_source_shape(given);
    EXPECT_FALSE(edited.threads);
    EXPECT_EQ(edited.dynamic_smem, SharedSize{});
}

TEST(FirstLaunch, BoundsCapAnEstimateOfRegisters) {
    std::string body = ".reg .f32 %f<61>; .reg .b64 %rd1; ld.param.u64 %rd1, [p];\n";
    for (int i = 0; i < 60; ++i) body += fmt::format("ld.volatile.global.f32 %f{}, [%rd1+{}];\n", i, 4 * i);
    for (int i = 0; i < 60; ++i) body += fmt::format("st.volatile.global.f32 [%rd1], %f{};\n", i);
    const auto own = [&](const std::string& bounds) {
        const std::string head = ".version 7.0\n.target sm_80\n.address_size 64\n.visible .entry k(.param .u64 p) ";
        return bare_launch(ptx_program(head + bounds + " {" + body + "ret; }"), "k", Build::Optimized).own;
    };
    const OwnFigures free = own("");
    ASSERT_GT(free.regs, 60);
    EXPECT_EQ(own(".maxntid 256, 1, 1"), free);
    EXPECT_EQ(own(".maxntid 256, 1, 1 .minnctapersm 8").regs, 32);
    EXPECT_EQ(own(".maxntid 256, 1, 1 .minnctapersm 5").regs, 48);
    EXPECT_EQ(own(".maxnreg 40").regs, 40);
    EXPECT_EQ(own(".maxnreg 40").uncapped_regs, 62);  // the 60 values and the reserve
}

TEST(FirstLaunch, AnEstimateOfRegistersStaysInItsStepOfOccupancyOrWhatBoundsLeave) {
    const auto regs = [](int held, const std::string& bounds) {
        std::string body = ".reg .b32 %r<100>, %sum; .reg .b64 %rd1; ld.param.u64 %rd1, [p];\n";
        for (int i = 0; i < held; ++i) body += fmt::format("ld.volatile.global.u32 %r{}, [%rd1];\n", i);
        for (int i = 0; i < 60; ++i)
            body += fmt::format("ld.global.u32 %r99, [%rd1+{}]; mad.lo.u32 %sum, %sum, %r99, 7;\n", 4 * i);
        body += "st.volatile.global.u32 [%rd1], %sum;\n";
        for (int i = 0; i < held; ++i) body += fmt::format("st.volatile.global.u32 [%rd1], %r{};\n", i);
        const std::string head = ".version 7.0\n.target sm_80\n.address_size 64\n.visible .entry k(.param .u64 p) ";
        return bare_launch(ptx_program(head + bounds + " {" + body + "ret; }"), "k", Build::Optimized).own.regs;
    };
    EXPECT_EQ(regs(0, ""), 32);
    EXPECT_THAT(regs(46, ""), testing::AllOf(testing::Gt(48), testing::Le(56)));
    EXPECT_THAT(regs(82, ""), testing::AllOf(testing::Gt(88), testing::Le(96)));
    EXPECT_GT(regs(0, ".maxntid 256, 1, 1 .minnctapersm 2"), 40);
    EXPECT_EQ(regs(0, ".maxnreg 40"), 40);
}

}  // namespace
}  // namespace warpglass::test
