#include <gtest/gtest.h>

#include <string>

#include "core/ptx/kernel.h"
#include "tests/support/support.h"

namespace warpglass::test {
namespace {

/// `each` for 1 to `count`, then `last` for the same numbers, with # standing for the number.
ptx::Kernel kernel_of(const std::string& each, const std::string& last, int count) {
    std::string text = ".extern .func (.param .b32 y) __nv_expf(.param .b32 x);";
    text += ".entry k(.param .u64 p) { .reg .b32 %r<200>; .reg .b64 %rd<200>; .shared .b32 s[999];";
    text += "mov.u32 %r0, %tid.x; mul.wide.u32 %rd0, %r0, 4;";
    for (const std::string& part : {each, last}) {
        for (int i = 1; i <= count; ++i) text += replaced(part, "#", std::to_string(i));
    }
    return ok(ptx::decode(ok(ptx::parse_module(text + "}", "a.ptx")), "k"));
}

TEST(RegisterEstimate, FollowsTheValuesThatAreLiveAtOnce) {
    for (const int count : {40, 100, 180}) {
        const auto kernel = kernel_of("ld.volatile.u32 %r#, [%rd0+#0];", "st.volatile.u32 [%rd0], %r#;", count);
        EXPECT_NEAR(kernel.estimated_regs, count, 0.1 * count);
    }
}

TEST(RegisterEstimate, CountsAnAddressOnceWhateverItsOffsetsAndASharedOneAsAWord) {
    EXPECT_LT(kernel_of("add.u64 %rd#, %rd0, #0;", "st.global.u32 [%rd#], 0;", 50).estimated_regs, 10);
    const std::string addresses = "mul.wide.u32 %rd#, %r0, #;";
    EXPECT_NEAR(kernel_of(addresses, "st.shared.u32 [%rd#], 0;", 50).estimated_regs, 50, 5);
    EXPECT_NEAR(kernel_of(addresses, "st.global.u32 [%rd#], 0;", 50).estimated_regs, 100, 10);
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
