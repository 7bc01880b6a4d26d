#include <fmt/format.h>
#include <gtest/gtest.h>

#include <string>

#include "core/ptx/kernel.h"
#include "tests/support/support.h"

namespace warpglass::test {
namespace {

/// `each` for 1 to `count`, then `last` for the same numbers, with # standing for the number.
/// The counts that these tests name are those of ptxas 13.0 for sm_80.
ptx::Kernel kernel_of(const std::string& each, const std::string& last, int count, const std::string& ending = {}) {
    std::string text = ".extern .func (.param .b32 y) __nv_expf(.param .b32 x);";
    text += ".extern .func (.param .b32 y) vprintf(.param .b64 format, .param .b64 values);";
    text += ".entry k(.param .u64 p) { .reg .b32 %r<200>, %sum<2>; .reg .b64 %rd<200>; .shared .b32 s[999];";
    text += ".reg .pred %p;";
    text += "mov.u32 %r0, %tid.x; mul.wide.u32 %rd0, %r0, 4; setp.eq.u32 %p, %r0, 0;";
    for (const std::string& part : {each, last}) {
        for (int i = 1; i <= count; ++i) text += replaced(part, "#", std::to_string(i));
    }
    return ok(ptx::decode(ok(ptx::parse_module(text + ending + "}", "a.ptx")), "k"));
}

TEST(RegisterEstimate, FollowsTheValuesThatAreLiveAtOnce) {
    for (const int count : {40, 100, 180}) {
        const auto kernel = kernel_of("ld.volatile.u32 %r#, [%rd0+#0];", "st.volatile.u32 [%rd0], %r#;", count);
        EXPECT_NEAR(kernel.estimated_regs, count, 0.1 * count);
    }
}

TEST(RegisterEstimate, CountsAnAddressOnceWhateverItsOffsetsAndASharedOneAsAWord) {
    EXPECT_LT(kernel_of("add.u64 %rd#, %rd0, #0;", "st.global.u32 [%rd#], 0;", 50).estimated_regs, 10);
    const std::string addresses = "ld.volatile.global.u64 %rd#, [%rd0+#000]; membar.gl;";
    EXPECT_NEAR(kernel_of(addresses, "st.volatile.shared.u32 [%rd#], 0;", 50).estimated_regs, 54, 5);
    EXPECT_NEAR(kernel_of(addresses, "st.volatile.global.u32 [%rd#], 0;", 50).estimated_regs, 106, 10);
}

TEST(RegisterEstimate, TakesASharedArraysAddressForAnOffset) {
    const std::string address = "{ .reg .b64 %array; mov.u64 %array, s; add.u64 %rd#, %array, %rd0; }";
    const auto kernel = kernel_of(address, "@%p bra past#; st.shared.u32 [%rd#+#0], %r0; past#:", 50);
    EXPECT_LT(kernel.estimated_regs, 10);
}

TEST(RegisterEstimate, LetsLoadsAndAddressesWaitUntilTheyAreNeeded) {
    const auto kernel = kernel_of("ld.global.u32 %r#, [%rd0+#00];", "mad.lo.u32 %sum1, %sum1, %r#, 7;", 100,
                                  "st.global.u32 [%rd0], %sum1;");
    EXPECT_NEAR(kernel.likely_regs(32), 30, 3);
    EXPECT_LE(kernel_of("mul.wide.u32 %rd#, %r0, #;", "st.global.u32 [%rd#], 0;", 50).estimated_regs, 22);
}

TEST(RegisterEstimate, LetsTwoSumsTakeEachTermTogetherEvenAcrossABarrier) {
    const std::string first_sum = "ld.shared.u32 %r#, [%rd0+#00]; mad.lo.u32 %sum0, %sum0, %r#, #;";
    const std::string second_sum = "mad.lo.u32 %sum1, %sum1, %r#, 7;";
    const std::string store = "st.global.v2.u32 [%rd0], {%sum0, %sum1};";
    EXPECT_NEAR(kernel_of(first_sum, second_sum, 150, store).estimated_regs, 21, 4);
    EXPECT_NEAR(kernel_of(first_sum, "bar.sync 0;" + second_sum, 150, store).estimated_regs, 21, 4);
}

TEST(RegisterEstimate, RunsAheadWithASumWhoseTermsAnotherHasLoaded) {
    // The second sum loads each term 60 steps before the first one gets to it. ptxas needs at most 30.
    for (const bool is_second_written_first : {false, true}) {
        std::string steps;
        for (int i = 1; i <= 120; ++i) {
            if (i <= 60) steps += fmt::format("ld.shared.f32 %r{0}, [%rd0+{0}00];", i);
            const std::string first = fmt::format("fma.rn.f32 %sum0, %sum0, %r{}, 3.0;", i);
            const std::string second =
                fmt::format("ld.shared.f32 %r{0}, [%rd0+{0}00]; fma.rn.f32 %sum1, %sum1, %r{0}, 7.0;", i + 60);
            steps += is_second_written_first ? second + first : first + second;
        }
        const auto kernel = kernel_of("", "", 0, steps + "st.global.v2.u32 [%rd0], {%sum0, %sum1};");
        EXPECT_LE(kernel.estimated_regs, 30) << is_second_written_first;
    }
}

TEST(RegisterEstimate, KeepsALoadBeforeABarrier) {
    const auto kernel = kernel_of("ld.global.u32 %r#, [%rd0+#00];", "bar.sync 0; st.shared.u32 [%rd0], %r#;", 100);
    EXPECT_GT(kernel.estimated_regs, 100);
    EXPECT_NEAR(kernel.likely_regs(128), 128, 10);
}

TEST(RegisterEstimate, LeavesRoomForPrintf) {
    const std::string call =
        "{ .param .b64 f; .param .b64 a; .param .b32 y; st.param.b64 [f], %rd0; st.param.b64 [a], 0;"
        "call (y), vprintf, (f, a); }";
    const auto kernel = kernel_of("ld.volatile.u32 %r#, [%rd0+#00];", call + "st.volatile.u32 [%rd0], %r#;", 30);
    EXPECT_NEAR(kernel.estimated_regs, 56, 8);
}

TEST(RegisterEstimate, TakesRegistersForEarlyLoadsOnlyWhileTheyAreFree) {
    const auto kernel = kernel_of("ld.global.u32 %r#, [%rd0+#0]; add.u32 %r0, %r0, %r#;", "", 60);
    EXPECT_LT(kernel.estimated_regs, 16);
    EXPECT_EQ(kernel.likely_regs(32), 32);
    EXPECT_LT(kernel.likely_regs(255), 64);
}

TEST(RegisterEstimate, IsNotInflatedByMathFunctions) {
    const std::string load = "ld.volatile.u32 %r#, [%rd0+#0];";
    const std::string store = "st.volatile.u32 [%rd0], %r#;";
    const std::string call =
        "{ .param .b32 x; .param .b32 y; st.param.b32 [x], %r#; call (y), __nv_expf, (x); ld.param.b32 %r#, [y]; }";
    const auto with_calls = kernel_of(load, call + store, 30);
    ASSERT_FALSE(with_calls.unsupported);
    EXPECT_LE(with_calls.estimated_regs, kernel_of(load, store, 30).estimated_regs + 1);
}

}  // namespace
}  // namespace warpglass::test
