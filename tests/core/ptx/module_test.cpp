#include <gtest/gtest.h>

#include <string>
#include <utility>
#include <vector>

#include "app/toolchain/compile.h"
#include "core/support/random.h"
#include "tests/support/support.h"

namespace warpglass::test {
namespace {

TEST(Module, MalformedTextIsRejectedAtItsLine) {
    const std::vector<std::pair<const char*, ProblemKind>> cases{
        {"mov.u32 %r1, 1 / 0;", ProblemKind::PtxUnexpected},
        {"add.s32 %r1, %r1, 1", ProblemKind::PtxExpected},
        {"add.s32 %r9, %r1, 1;", ProblemKind::PtxUndeclared},
        {"bra nowhere;", ProblemKind::PtxUndeclared},
        {"add.s32 %r1, %r1;", ProblemKind::PtxBadOperands},
        {"add.s64 %r1, %r1, 1;", ProblemKind::PtxBadOperands},
        {"/* open", ProblemKind::PtxUnterminated},
        {".shared .b8 x[99999999999];", ProblemKind::PastLimit}};
    for (const auto& [line, kind] : cases) {
        const auto kernel =
            Program({.name = "bad.ptx", .ptx = {{fmt::format(".entry k() {{ .reg .b32 %r<2>;\n{}\nret; }}", line)}}})
                .kernel("k", Build::AsWritten);
        ASSERT_FALSE(kernel) << line;
        EXPECT_EQ(kernel.error().kind, kind) << line;
        EXPECT_EQ(kernel.error().place, (Place{"bad.ptx", 2})) << line;
    }
}

TEST(Module, DamagedTextNeverCrashes) {
    const std::string whole = data_text("reference/tiled_matmul.ptx");
    Random random(4);
    int ran = 0;
    for (int trial = 0; trial < 1500; ++trial) {
        std::string text = whole;
        text[random.between(0, count_of(text) - 1)] = text[random.between(0, count_of(text) - 1)];
        const auto program = load_ptx("x.ptx", trial % 10 == 0 ? text.substr(0, trial) : text, std::nullopt);
        if (!program) continue;
        Scenario scenario = scenario_of(*program, {}, {16, 16}, {"f32[256]", "f32[256]", "f32[256]", "16", "16"});
        scenario.max_cycles = 5000;
        ran += static_cast<int>(simulate(scenario).has_value());
    }
    EXPECT_GT(ran, 50);
}

TEST(Module, HoldsAFilesConstantsToOneBank) {
    EXPECT_TRUE(ptx::parse_module(".const .b8 a[65000]; .const .b8 b[536];", "a.ptx"));
    const auto module = ptx::parse_module(".const .b8 a[65000]; .const .b8 b[537];", "a.ptx");
    ASSERT_FALSE(module);
    EXPECT_EQ(module.error().details, past_limit(Limit::ConstantBytes, 65537, 65536).details);
}

TEST(Module, WorksOutConstantExpressions) {
    const auto run = run_ptx("mov.u32 %r1, (2 + 3) * -4 & ~1 | 1 << 6 >> 6; st.global.u32 [%rd1 + 2 * 4 - 4], %r1;", 1);
    EXPECT_EQ(values<int>(run, 0)[1], -19);
}

}  // namespace
}  // namespace warpglass::test
