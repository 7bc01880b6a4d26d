#include <gmock/gmock.h>

#include "app/toolchain/program_run_text.h"
#include "tests/fuzz/targets.h"
#include "tests/support/support.h"

namespace warpglass::test {
namespace {

/// The programs print the line of each EXPECT that fails.
ExecResult run_data(const std::string& name) {
    ExecResult result = execute({.files = {{.source = {name, data_text(name)}}}, .chip = {.gpu = "t4"}});
    if (result.problem) fail_with(*result.problem);
    return result;
}

TEST(Runtime, ServesACorrectProgramAndFindsNothingWrong) {
    const ExecResult result = run_data("runtime_calls.cu");
    EXPECT_EQ(result.output.toStdString(), "done\n");
    EXPECT_EQ(result.exit_status, 0);
    EXPECT_TRUE(result.findings.empty());
    for (const HostFinding& finding : result.host_findings) ADD_FAILURE() << ProgramRunText::of(finding).toStdString();
}

TEST(Runtime, GivesCudasErrorsAndFindsEachMistakeOnItsLine) {
    const ExecResult result = run_data("runtime_mistakes.cu");
    EXPECT_EQ(result.output.toStdString(), "about to crash\n");
    EXPECT_EQ(result.ending, Ending::Crashed);

    // A line that should get a finding ends with its kind.
    std::vector<std::pair<int, std::string>> marked;
    const std::string source = data_text("runtime_mistakes.cu");
    int number = 0;
    for (const std::string_view line : split(source, '\n')) {
        ++number;
        if (const std::size_t mark = line.find("// finds "); mark != std::string::npos)
            marked.emplace_back(number, line.substr(mark + 9));
    }
    std::vector<std::pair<int, std::string>> found;
    for (const HostFinding& finding : result.host_findings)
        found.emplace_back(finding.place.line, kind_name(finding.mistake));
    for (const Finding& finding : result.findings)
        found.emplace_back(finding.at.place.line, finding_names[finding.kind]);
    EXPECT_THAT(found, testing::UnorderedElementsAreArray(marked));
}

TEST(Runtime, PassesEveryKeptCaseOfTheFuzzer) {
    const std::vector<std::string> cases = fuzz_cases("runtime");
    EXPECT_FALSE(cases.empty());
    for (const std::string& bytes : cases) EXPECT_NO_THROW(fuzz_runtime(bytes));
}

}  // namespace
}  // namespace warpglass::test
