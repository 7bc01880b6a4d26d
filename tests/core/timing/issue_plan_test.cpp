#include <gtest/gtest.h>

#include "core/gpu/catalog.h"
#include "core/timing/issue_plan.h"
#include "tests/support/support.h"

namespace warpglass::test {
namespace {

/// The mnemonics of what the GPU issues for the body, after the three instructions that every test kernel starts with.
std::vector<std::string> issued(const std::string& body, const std::string& gpu = "a100", int spill_bytes = 0) {
    const auto kernel = ok(ptx_body(body)->kernel("k", Build::AsWritten));
    std::vector<std::string> texts;
    for (const Operation& operation : plan_issue(*kernel, ok(find_gpu(gpu)).timing, spill_bytes).operations) {
        if (operation.pc < 3 || operation.pc == kernel->length() - 1) continue;
        std::string text = operation.access.is_spill() ? "spill" : kernel->texts[operation.pc];
        if (operation.access.bytes > 4) text += fmt::format(" of {}", operation.access.bytes);
        texts.push_back(text);
    }
    return texts;
}

using Texts = std::vector<std::string>;

TEST(IssuePlan, FoldsAddressArithmeticOnACardButNotOnTheTextbookGpu) {
    const std::string body =
        "cvta.to.global.u64 %rd2, %rd1; mul.wide.u32 %rd3, %r0, 8; add.s64 %rd4, %rd2, %rd3; add.s64 %rd5, %rd4, 64;"
        "st.global.u32 [%rd5], %r0;";
    EXPECT_EQ(issued(body), (Texts{"add.s64", "st.global.u32"}));
    EXPECT_EQ(issued(body, "textbook").size(), 5U);
}

TEST(IssuePlan, MovesALoadUpButNotPastAStoreThatMayReachIt) {
    const std::string first = "ld.global.u32 %r1, [%rd0]; xor.b32 %r2, %r1, 1;";
    EXPECT_EQ(issued(first + "st.global.u32 [%rd0], %r2; ld.global.s32 %r3, [%rd0+128];"),
              (Texts{"ld.global.u32", "ld.global.s32", "xor.b32", "st.global.u32"}));
    EXPECT_EQ(issued(first + "st.global.u32 [%rd1], %r2; ld.global.s32 %r3, [%rd0+128];"),
              (Texts{"ld.global.u32", "xor.b32", "st.global.u32", "ld.global.s32"}));
}

TEST(IssuePlan, MergesSharedLoadsOnlyWhereTheyAreSureToBeAligned) {
    const auto loads_at_stride = [](int bytes) {
        std::string body =
            fmt::format(".shared .align 16 .b8 s[4096]; mov.u32 %r1, s; mad.lo.u32 %r2, %r0, {}, %r1;", bytes);
        for (int i = 0; i < 4; ++i) body += fmt::format("ld.shared.f32 %f{}, [%r2+{}];", i, 4 * i);
        Texts texts = issued(body);
        texts.erase(texts.begin());
        return texts;
    };
    EXPECT_EQ(loads_at_stride(32), Texts{"ld.shared.f32 of 16"});
    EXPECT_EQ(loads_at_stride(8), Texts(2, "ld.shared.f32 of 8"));
    EXPECT_EQ(loads_at_stride(4), Texts(4, "ld.shared.f32"));
}

TEST(IssuePlan, AnExactDivisionIsASequence) {
    EXPECT_GE(issued("div.rn.f32 %f1, %f2, %f3;").size(), 8U);
    EXPECT_LE(issued("div.approx.f32 %f1, %f2, %f3;").size(), 2U);
}

TEST(IssuePlan, RegistersBelowTheNeedSpillAndTakeTimeUnlessTheyAreAFact) {
    Scenario scenario = bundled("tiled_matmul", "a100");
    scenario.overrides = {{"sms", "2"}};
    const auto roomy = ok(simulate(scenario));
    Launch& launch = scenario.launches[0];
    launch.regs = launch.own.regs - 12;
    EXPECT_EQ(spill_bytes(launch), 48);
    const auto capped = ok(simulate(scenario));
    EXPECT_GT(capped.activity.traffic[Link::SmToL1].written_bytes, roomy.activity.traffic[Link::SmToL1].written_bytes);
    EXPECT_GT(capped.cycles, roomy.cycles);
    EXPECT_EQ(capped.activity.instructions, roomy.activity.instructions);
    EXPECT_EQ(capped.launches[0].buffers[0].bytes, roomy.launches[0].buffers[0].bytes);
    launch.own.regs_origin = RegsOrigin::Imported;
    EXPECT_EQ(ok(simulate(scenario)).cycles, roomy.cycles);
}

}  // namespace
}  // namespace warpglass::test
