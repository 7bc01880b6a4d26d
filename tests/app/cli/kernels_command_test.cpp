#include "tests/app/cli/cli_fixture.h"

namespace warpglass::test {
namespace {

TEST(Kernels, ListsEveryKernelOfAFileWithTemplatesAndErrors) {
    const Json kernels = answer("kernels -", R"(__global__ void plain(float* out, int n) { *out = n; }
template <int N> __global__ void sized(int* out) { *out = N; }
__global__ void wrong(int* out) { *out = nowhere; }
)")["kernels"];
    ASSERT_EQ(kernels.size(), 3U);
    EXPECT_EQ(kernels[0]["parameters"].dump(), R"(["float* out","int n"])");
    EXPECT_EQ(kernels[1]["template"], "int N");
    EXPECT_THAT(kernels[2]["error"].dump(), HasSubstr("nowhere"));
    EXPECT_EQ(answer("kernels -", data_text("reference/strided_copy.ptx"))["kernels"][0]["name"], "strided_copy");
}

TEST(Kernels, ANotebooksCellRuns) {
    const Scratch scratch;
    const std::string path = scratch.write("lab.ipynb", R"({"cells": [
        {"cell_type": "code", "source": ["%%cuda\n", "__global__ void one(int* out) { *out = 1; }\n"]},
        {"cell_type": "code", "source": ["%%cuda\n", "__global__ void two(int* out) { *out = 2; }\n"]}]})");
    EXPECT_EQ(answer("run --cell 2 --block 1 --arg i32[1] --dump 0", {}, {path})["buffers"]["0"][0], 2);
    EXPECT_EQ(cli("run", {}, {path}).status, 2);
}

}  // namespace
}  // namespace warpglass::test
