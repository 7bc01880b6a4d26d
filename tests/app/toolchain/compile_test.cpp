#include "app/toolchain/compile.h"

#include <gmock/gmock.h>

#include <QDir>
#include <QTemporaryDir>

#include "app/common/files.h"
#include "app/toolchain/diagnostics.h"
#include "tests/support/support.h"

namespace warpglass::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST(Compile, SetsTheCardsArchitectureInACellWhoseNameHasAnyLetters) {
    const SourceFile cell{"Übung 1.cu", "%%writefile a.cu\n__global__ void k(int* out) {\n *out = __CUDA_ARCH__; }"};
    for (const Compiler compiler : every<Compiler>()) {
        if (compiler == Compiler::Nvcc && find_cuda_tool("nvcc").isEmpty()) continue;
        const auto program = ok(compile({.source = cell, .compiler = compiler, .sm = 61}).program);
        const auto run = ok(simulate(scenario_of(program, {}, {}, {"i32[1]"})));
        EXPECT_THAT(values<int>(run, 0), ElementsAre(610));
        EXPECT_THAT(run.plan->launches[0].kernel->lines, testing::Contains(Place{"Übung 1.cu", 3}));
        EXPECT_EQ(program->text().sources, std::vector{cell});
        EXPECT_TRUE(program->depends_on_gpu());
    }
}

TEST(Compile, DecodesHeadersLikeTheSourceAndKeepsThem) {
    const QTemporaryDir folder;
    QDir(folder.path()).mkpath("my lab");
    // In Shift-JIS this comment's last letter ends with the byte of a backslash.
    ASSERT_TRUE(write_file(folder.filePath("size.h"), "// \x95\x5c\n#define SIZE 7\n"));
    CompileRequest request{.source = {"a.cu", "#include \"../size.h\"\n__global__ void k(int* out) { *out = SIZE; }"},
                           .folder = folder.filePath("my lab"),
                           .encoding = "Shift_JIS"};
    const auto program = ok(compile(request).program);
    EXPECT_EQ(program->text().sources.at(1), (SourceFile{"../size.h", "// 表\n#define SIZE 7\n"}));
    request.encoding.clear();
    EXPECT_THAT(describe(compile(request).skipped.at(0)).toStdString(), HasSubstr("--encoding"));
}

TEST(Compile, ReadsItsOwnCopyOfAHeaderWhicheverFolderItWasFoundThrough) {
    const QTemporaryDir folder;
    QDir(folder.path()).mkpath("lab/include");
    ASSERT_TRUE(write_file(folder.filePath("lab/include/seven.h"), "#pragma once\nconstexpr int seven = 7;\n"));
    ASSERT_TRUE(write_file(folder.filePath("lab/include/k.cuh"),
                           "#include \"seven.h\"\n__global__ void k(int* out) {\n *out = seven; }\n"));
    for (const char* includes :
         {"#include <k.cuh>", "#include \"lab/include/k.cuh\"", "#include \"include/seven.h\"\n#include \"k.cuh\""}) {
        SCOPED_TRACE(includes);
        const CompileRequest request{.source = {"a.cu", includes},
                                     .folder = folder.filePath("lab"),
                                     .include_folders = {folder.filePath("lab/include"), folder.path()}};
        const auto program = ok(compile(request).program);
        const auto run = ok(simulate(scenario_of(program, {}, {}, {"i32[1]"})));
        EXPECT_THAT(values<int>(run, 0), ElementsAre(7));
        EXPECT_THAT(run.plan->launches[0].kernel->lines, testing::Contains(Place{"include/k.cuh", 3}));
        EXPECT_EQ(program->text().sources.size(), 3U);
    }
}

TEST(Compile, RefusesMoreConstantsThanAGpuHolds) {
    const SourceFile source{"a.cu",
                            "__constant__ float t[20000]; __global__ void k(float* a) { *a = t[threadIdx.x]; }"};
    EXPECT_EQ(compile({.source = source}).program.error().kind, ProblemKind::PastLimit);
}

TEST(Compile, SaysWhenTheCompilerDied) {
    const ToolOutput killed = run_tool("/bin/sh", {"-c", "kill -9 $$"}, {}, {});
    EXPECT_THAT(attempt([&] { require_success(killed); }).error().details.at(0), HasSubstr("sh crashed"));
    const ToolOutput silent = run_tool("/bin/sh", {"-c", "exit 1"}, {}, {});
    EXPECT_THAT(attempt([&] { require_success(silent); }).error().details.at(0), HasSubstr("no reason"));
}

}  // namespace
}  // namespace warpglass::test
