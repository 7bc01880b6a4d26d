#include "app/toolchain/execute.h"

#include <gmock/gmock.h>

#include "app/toolchain/program_run_text.h"
#include "tests/support/support.h"

namespace warpglass::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST(Execute, SaysWhatIsWrongWithALaunchThatHasSpacesInItsBrackets) {
    const SourceFile source{"a.cu", "__global__ void k() {}\nint main() { k << <1, 32 >> >(); }"};
    const ExecResult result = execute({.files = {{.source = source}}});
    ASSERT_FALSE(result.errors.empty());
    EXPECT_EQ(result.errors.front().place.line, 2);
    EXPECT_THAT(result.errors.front().text.toStdString(), HasSubstr("no spaces inside <<<"));
}

TEST(Execute, LinksFilesPassesArgumentsAndInputAndKeepsEachLaunchWithItsData) {
    const SourceFile kernels{"kernels.cu", R"(
        __global__ void add(int* a, int by) { a[threadIdx.x] += by; if (threadIdx.x == 0) printf("added\n"); }
        __global__ void clash(int* a) {
            a[0] = threadIdx.x; })"};
    const SourceFile main{"main.cpp", R"(
        __global__ void add(int* a, int by);
        __global__ void clash(int* a);
        int main(int argc, char** argv) {
            int values[4] = {}, *a;
            scanf("%d", values + 3);
            cudaMalloc(&a, sizeof values);
            cudaMemcpy(a, values, sizeof values, cudaMemcpyHostToDevice);
            add<<<1, 2000>>>(a, 1);
            add<<<1, 4>>>(a, atoi(argv[1]));
            add<<<1, 4>>>(a, 100);
            clash<<<1, 64>>>(a);
            cudaMemcpy(values, a, sizeof values, cudaMemcpyDeviceToHost);
            printf("%s %d\n", argv[0], values[3]);
            return 7;
        })"};
    const ExecResult result =
        execute({.files = {{.source = main}, {.source = kernels}}, .arguments = {"20"}, .input = "3\n"});
    ASSERT_EQ(result.ending, Ending::Exited);
    EXPECT_EQ(result.output.toStdString(), "added\nadded\n./main 123\n");
    EXPECT_EQ(result.exit_status, 7);
    ASSERT_EQ(result.launches.size(), 4U);
    EXPECT_THAT(ProgramRunText::trouble(result.launches[0], result, {}).toStdString(),
                HasSubstr("main.cpp:9: add was not launched"));
    EXPECT_THAT(values<int>(ok(simulate(*result.launches[2].scenario)), 0), ElementsAre(120, 120, 120, 123));
    EXPECT_EQ(std::tuple(result.copies.at(1).kind, result.copies.at(1).order), std::tuple(CopyKind::ToHost, 5));
    ASSERT_EQ(result.findings.size(), 1U);
    EXPECT_EQ(std::tuple(result.findings[0].at.place, result.findings[0].at.launch),
              std::tuple(Place{"kernels.cu", 4}, 3));
}

TEST(Execute, StopsAProgramThatFloodsItsOutputForEver) {
    qsizetype seen = 0;
    int polls_when_full = 0;
    const SourceFile source{"a.cu", R"(int main() { for (;;) printf("%01000d\n", 1); })"};
    const auto is_cancelled = [&] {
        if (seen == most_program_output) ++polls_when_full;
        return polls_when_full > 5;
    };
    const ExecResult result =
        execute({.files = {{.source = source}}},
                {.is_cancelled = is_cancelled, .output = [&](const QByteArray& bytes) { seen += bytes.size(); }});
    EXPECT_EQ(result.ending, Ending::Stopped);
    EXPECT_EQ(result.output.size(), most_program_output);
    EXPECT_TRUE(result.is_output_cut);
}

TEST(Execute, NamesWhatIsMissing) {
    const ExecResult lacking = execute({.files = {{.source = {"a.cu", "int main() {\n cudaGraphLaunch(0, 0); }"}}}});
    EXPECT_EQ(lacking.problem.value().place, (Place{"a.cu", 2}));
    EXPECT_THAT(lacking.problem->details.at(0), HasSubstr("cudaGraphLaunch"));
    const ExecResult unlinked =
        execute({.files = {{.source = {"a.cu", "void helper(int); int main() { helper(1); }"}}}});
    EXPECT_EQ(unlinked.ending, Ending::NotBuilt);
    EXPECT_THAT(unlinked.problem.value().details.at(0), HasSubstr("helper(int) is not defined"));
}

}  // namespace
}  // namespace warpglass::test
