#include <gmock/gmock.h>

#include <QTemporaryDir>

#include "app/common/files.h"
#include "tests/fuzz/targets.h"
#include "tests/support/support.h"

namespace warpglass::test {
namespace {

using testing::HasSubstr;

std::string repeated(int count, std::string_view pattern) {
    std::string text;
    for (int i = 0; i < count; ++i) text += replaced(pattern, "#", std::to_string(i));
    return text;
}

void expect_refused(const std::string& text, const std::string& cause, std::vector<std::string> flags = {}) {
    flags.insert(flags.begin(), {"run", "-", "--regs", "16"});
    const Outcome outcome = run_program("warpglass-cli", flags, text);
    EXPECT_EQ(outcome.status, 2) << cause;
    EXPECT_THAT(outcome.err, HasSubstr(cause));
}

TEST(Limits, OversizedPtxIsRefusedByName) {
    const std::string start = ".address_size 64\n.entry k() {";
    expect_refused(start + repeated(300, "{"), "nested 201 deep");
    expect_refused(start + ".reg .b32 %r<2000000>; ret; }", "2000000 registers");
    expect_refused(start + repeated(200'001, "ret;") + "}", "200001 instructions");
    expect_refused(repeated(4097, ".entry k#() { ret; }\n"), "4097 kernels");
    expect_refused(start + ".reg .b32 %r<11000>;" + repeated(11'000, "add.s32 %r#, %r#, 1;") + "ret; }", "values live");
}

TEST(Limits, OversizedScenariosAreRefusedByName) {
    const std::string start = R"({"format": 1, )";
    const std::string launch = R"({"bundled": "saxpy"})";
    expect_refused(start + R"("a": )" + repeated(300, "["), "nested 201 deep");
    expect_refused(start + repeated(5000, R"("k#": 1, )"), "4097 fields");
    expect_refused(start + R"("launches": [)" + repeated(64, launch + ',') + launch + "]}", "65 launches");
    expect_refused(start + R"("lesson": {"steps": [)" + repeated(500, "{},") + "{}]}}", "501 steps");
    const std::string small = start + R"("launches": [)" + launch + "]}";
    expect_refused(small, "from 1 to 1024", {"--set", "sms=1025"});
    expect_refused(small, "The grid has", {"--grid", "5000000"});
    expect_refused(small, "The buffers take", {"--threads", "900000000"});
}

TEST(Limits, AFailedWriteLeavesTheOldFile) {
    const QTemporaryDir folder;
    const QString path = folder.filePath("kept.warpglass");
    ASSERT_TRUE(write_file(path, "old"));
    EXPECT_FALSE(write_readable_file(path, std::string((64 << 20) + 1, 'x')));
    EXPECT_EQ(ok(read_text(path)), "old");
}

TEST(Fuzz, EveryKeptCasePasses) {
    for (const auto& [name, target] :
         {std::pair("ptx", &fuzz_ptx), std::pair("scenario", &fuzz_scenario), std::pair("importers", &fuzz_importers),
          std::pair("sources", &fuzz_sources), std::pair("submission", &fuzz_submission)}) {
        const std::vector<std::string> cases = fuzz_cases(name);
        EXPECT_FALSE(cases.empty()) << name;
        for (const std::string& bytes : cases) EXPECT_NO_THROW(target(bytes)) << name;
    }
}

}  // namespace

}  // namespace warpglass::test
