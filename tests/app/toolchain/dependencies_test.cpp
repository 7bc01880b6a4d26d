#include <gmock/gmock.h>

#include "app/common/kernel_names.h"
#include "app/toolchain/compile.h"
#include "tests/support/support.h"

namespace warpglass::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::UnorderedElementsAre;

std::vector<std::string> running_kernels(const Compiled& compiled) {
    std::vector<std::string> names;
    for (const std::string& name : ok(ok(compiled.program)->kernel_names())) names.push_back(short_name(name));
    return names;
}

int line_that_stops(const Compiled& compiled, const std::string& kernel) {
    return error_of_kernel(compiled.outline, kernel).value_or(Problem{}).place.line;
}

TEST(Errors, StopJustTheKernelsThatTheyReach) {
    const Compiled compiled = compile({.source = {"a.cu", R"(#include "both.cuh"
        constexpr void twice(int* x) { *x = 2 * *x + ofset; }
        BOTH int by_macro() { return nope; }
        struct Dice { RandomState state; };
        typedef Unknown Stored;
        __device__ Missing broken_head(int x) { return x; }
        struct Pair { int a, b; };
        __device__ Pair operator+(Pair x, Pair y) { return {x.a + y.a, x.b + why.b}; }
        struct Guard { int* p; __device__ ~Guard() { *p = gone; } };
        enum { width = UNDEFINED };
        struct Doubler { __device__ int operator()(int x) const { return 2 * xx; } };
        #define CALL_IT(x) broken_head(x)
        __device__ int middle(int* a) { twice(a); return 0; }
        __global__ void through_two(int* a) { middle(a); }
        __global__ void macro_made(int* a) { *a = by_macro(); }
        __global__ void member(Dice* d) { d[1] = d[0]; }
        __global__ void alias(Stored* s) { *s = 1; }
        __global__ void dropped_call(int* a) { *a = CALL_IT(1); }
        __global__ void adds(Pair* p) { p[0] = p[1] + p[2]; }
        __global__ void destroys(int* a) { Guard guard{a}; }
        __global__ void constant(int* a) { *a = width; }
        template <class F> __global__ void applies(int* a, F f) { *a = f(*a); }
        extern "C" __global__ void own(int* a);
        extern "C" __global__ void own(int* a) { *a = typo; }
        __constant__ int bias;
        __global__ void sound(int* a, int width) { *a = width + bias; }
        int main() { applies<<<1, 1>>>((int*)0, Doubler{}); })"},
                                       .headers = {{"both.cuh", "#define BOTH __host__ __device__"}}});
    ASSERT_THAT(running_kernels(compiled), ElementsAre("sound"));
    const std::map<std::string, int> lines{{"through_two", 2},  {"macro_made", 3}, {"member", 4},   {"alias", 5},
                                           {"dropped_call", 6}, {"adds", 8},       {"destroys", 9}, {"constant", 10},
                                           {"applies", 11},     {"own", 24}};
    for (const auto& [kernel, line] : lines) EXPECT_EQ(line_that_stops(compiled, kernel), line) << kernel;
    EXPECT_THAT(error_of_kernel(compiled.outline, "through_two")->details.at(0), HasSubstr("ofset"));

    Scenario scenario = scenario_of(ok(compiled.program), {}, {}, {"i32[1]", "5"}, Build::Optimized);
    scenario.launches[0].symbols["bias"] = "i32[1]:30";
    EXPECT_THAT(values<int>(ok(simulate(scenario)), 0), ElementsAre(35));
}

TEST(Errors, InHostCodeLeaveDeviceCodeWhole) {
    const Compiled compiled = compile({.source = {"a.cu", R"(#include <course_tools.h>
        struct Scale {
            __device__ float of(float x) const { return 2 * x; }
            void print() const { LOG("scale"); }
        };
        template <class T> __global__ void scale(T* data) { *data = Scale().of(*data); }
        template <int N> __global__ void shift(float* x) { x[N] = 1; }
        torch::Tensor shift_all(torch::Tensor x) {
            constexpr int wide = 128;
            shift<wide><<<x.numel() / wide, wide>>>(x.data_ptr<float>());
        }
        int main() {
            float* data;
            CHECK(cudaMalloc(&data, BYTES));  // see question #2 (the warm-up
            scale<<<1, 1>>>(data);
        })"},
                                       .instances = {"shift<6>"}});
    EXPECT_THAT(running_kernels(compiled), UnorderedElementsAre("scale<float>", "shift<128>", "shift<6>"));
    std::vector<int> lines;
    for (const Skipped& skipped : compiled.skipped) lines.push_back(skipped.cause.place.line);
    EXPECT_THAT(lines, ElementsAre(1, 4, 8, 14));
    EXPECT_THAT(describe(compiled.skipped.at(1)).toStdString(), HasSubstr("'LOG'"));
}

TEST(Errors, FailTheFileWhenNoKernelIsLeftOrNoneCanBeTrusted) {
    const Compiled in_header = compile({.source = {"a.cu", "#include \"b.cuh\""},
                                        .headers = {{"b.cuh", "__global__ void k(int* a) {\n  *a = nope;\n}"}}});
    EXPECT_EQ(in_header.program.error().place, (Place{"b.cuh", 2}));
    EXPECT_THAT(in_header.errors.at(0).text.toStdString(), HasSubstr("nope"));

    const SourceFile open_brace{"a.cu", "template <int N> __global__ void k(int* a) {\n if (*a) {\n *a = N;\n}\n"};
    EXPECT_EQ(compile({.source = open_brace, .instances = {"k<2>"}}).program.error().place, (Place{"a.cu", 4}));
    EXPECT_EQ(compile({.source = {"a.cu", "__global__ void k() {}\n#error set N\n"}}).program.error().place.line, 2);
}

}  // namespace
}  // namespace warpglass::test
