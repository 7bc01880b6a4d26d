#include <gmock/gmock.h>

#include "app/toolchain/compile.h"
#include "core/scenario/program_json.h"
#include "tests/support/support.h"

namespace warpglass::test {
namespace {

const std::shared_ptr<const Program>& surveyed() {
    static const auto program = cuda_program(R"(#define TILE (16)
        #define KERNEL(name) __global__ void name
        typedef double real;
        namespace lab { KERNEL(typed)(const real* __restrict__ in, float4* out, unsigned char rows[][4], long n) {} }
        template <class T, int N> __global__ void unused(T* data) {}
        template <int N> __global__ void nested(int* a) {}
        __global__ void computed() {}
        __global__ void changed() {}
        __global__ void member_changed() {}
        template <int N> void launch(int* a) { nested<N><<<2, N, N * sizeof(int)>>>(a); }
        int main(int argc, char**) {
            int n = 1000, threads = 128, varying = 64;
            dim3 block(TILE, 4), edited(8);
            dim3 grid((n + block.x - 1) / block.x, 2);
            varying *= argc;
            edited.y = 4;
            computed<<<grid, block>>>();
            changed<<<varying, threads>>>();
            member_changed<<<1, edited>>>();
            launch<96>(nullptr);
        })");
    return program;
}

DeclaredKernel kernel(const std::string& name) {
    const std::vector<DeclaredKernel>& kernels = surveyed()->text().outline.kernels;
    return kernels.at(std::ranges::find(kernels, name, &DeclaredKernel::name) - kernels.begin());
}

TEST(Survey, GivesKernelsTheirParametersAndConstantLaunchesAndIsSaved) {
    const std::vector<DeclaredParameter> parameters = kernel("typed").parameters;
    ASSERT_EQ(parameters.size(), 4U);
    EXPECT_EQ(parameters[0], (DeclaredParameter{"in", "const real* __restrict__", ptx::Type::F64, true}));
    EXPECT_EQ(parameters[1], (DeclaredParameter{"out", "float4*", ptx::Type::F32, true}));
    EXPECT_EQ(std::pair(parameters[2].number, parameters[2].is_pointer), std::pair(ptx::Type::U8, true));
    EXPECT_EQ(parameters[3], (DeclaredParameter{"n", "long", ptx::Type::S64, false}));
    EXPECT_EQ(kernel("typed").place, (Place{"test.cu", 4}));
    EXPECT_EQ(kernel("unused").template_parameters, "class T, int N");
    EXPECT_EQ(kernel("unused").symbol, "");

    EXPECT_EQ(kernel("computed").launch, (SourceLaunch{Dim3{63, 2}, Dim3{16, 4}, 0}));
    EXPECT_EQ(kernel("changed").launch, (SourceLaunch{std::nullopt, Dim3{128}, 0}));
    EXPECT_EQ(kernel("member_changed").launch, SourceLaunch{});
    EXPECT_EQ(kernel("nested").launch, (SourceLaunch{Dim3{2}, Dim3{96}, 384}));

    const Outline& outline = surveyed()->text().outline;
    EXPECT_TRUE(outline.has_main);
    EXPECT_EQ(outline.constants.at(0), (NamedConstant{"TILE", 16}));
    const Json file{{"programs", programs_json({surveyed()})}};
    EXPECT_TRUE(read_programs(JsonReader(file, "")).at(0)->text() == surveyed()->text());
}

}  // namespace
}  // namespace warpglass::test
