#include <fmt/format.h>
#include <gtest/gtest.h>

#include <set>
#include <string>

#include "core/registers/register_estimate.h"
#include "tests/support/support.h"

namespace warpglass::test {
namespace {

using registers::RegisterEstimate;

/// `each` for 1 to `count`, then `last` for the same numbers, with # standing for the number.
/// The counts that these tests name are those of ptxas 13.0 for sm_80.
RegisterEstimate estimate_of(const std::string& each, const std::string& last, int count,
                             const std::string& ending = {}) {
    std::string text = ".extern .func (.param .b32 y) __nv_expf(.param .b32 x);";
    text += ".extern .func (.param .b32 y) vprintf(.param .b64 format, .param .b64 values);";
    text += ".entry k(.param .u64 p) { .reg .b32 %r<200>, %sum<2>; .reg .b64 %rd<200>; .shared .b32 s[999];";
    text += ".reg .pred %p;";
    text += "mov.u32 %r0, %tid.x; mul.wide.u32 %rd0, %r0, 4; setp.eq.u32 %p, %r0, 0;";
    for (const std::string& part : {each, last}) {
        for (int i = 1; i <= count; ++i) text += replaced(part, "#", std::to_string(i));
    }
    const ptx::Kernel kernel = ok(ptx::decode(ok(ptx::parse_module(text + ending + "}", "a.ptx")), "k"));
    if (kernel.unsupported) fail_with(*kernel.unsupported);
    return registers::estimate_registers(kernel);
}

TEST(RegisterEstimate, FollowsTheValuesThatAreLiveAtOnce) {
    for (const int count : {40, 100, 180}) {
        const auto estimate = estimate_of("ld.volatile.u32 %r#, [%rd0+#0];", "st.volatile.u32 [%rd0], %r#;", count);
        EXPECT_NEAR(estimate.needed, count, 0.1 * count);
    }
}

TEST(RegisterEstimate, CountsAnAddressOnceWhateverItsOffsetsAndASharedOneAsAWord) {
    EXPECT_LT(estimate_of("add.u64 %rd#, %rd0, #0;", "st.global.u32 [%rd#], 0;", 50).needed, 10);
    const std::string addresses = "ld.volatile.global.u64 %rd#, [%rd0+#000]; membar.gl;";
    EXPECT_NEAR(estimate_of(addresses, "st.volatile.shared.u32 [%rd#], 0;", 50).needed, 54, 5);
    EXPECT_NEAR(estimate_of(addresses, "st.volatile.global.u32 [%rd#], 0;", 50).needed, 106, 10);
}

TEST(RegisterEstimate, TakesASharedArraysAddressForAnOffset) {
    const std::string address = "{ .reg .b64 %array; mov.u64 %array, s; add.u64 %rd#, %array, %rd0; }";
    const auto estimate = estimate_of(address, "@%p bra past#; st.shared.u32 [%rd#+#0], %r0; past#:", 50);
    EXPECT_LT(estimate.needed, 10);
}

TEST(RegisterEstimate, LetsLoadsAndAddressesWaitUntilTheyAreNeeded) {
    const auto estimate = estimate_of("ld.global.u32 %r#, [%rd0+#00];", "mad.lo.u32 %sum1, %sum1, %r#, 7;", 100,
                                      "st.global.u32 [%rd0], %sum1;");
    EXPECT_NEAR(estimate.likely(32), 30, 3);
    EXPECT_LE(estimate_of("mul.wide.u32 %rd#, %r0, #;", "st.global.u32 [%rd#], 0;", 50).needed, 22);
}

TEST(RegisterEstimate, LetsTwoSumsTakeEachTermTogetherEvenAcrossABarrier) {
    const std::string first_sum = "ld.shared.u32 %r#, [%rd0+#00]; mad.lo.u32 %sum0, %sum0, %r#, #;";
    const std::string second_sum = "mad.lo.u32 %sum1, %sum1, %r#, 7;";
    const std::string store = "st.global.v2.u32 [%rd0], {%sum0, %sum1};";
    for (const std::string& second : {second_sum, "bar.sync 0;" + second_sum}) {
        const auto estimate = estimate_of(first_sum, second, 150, store);
        EXPECT_LE(estimate.needed, 21);  // what ptxas uses, of 150 terms
        EXPECT_LT(estimate.useful, 32);
    }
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
        const auto estimate = estimate_of("", "", 0, steps + "st.global.v2.u32 [%rd0], {%sum0, %sum1};");
        EXPECT_LE(estimate.needed, 30) << is_second_written_first;
    }
}

TEST(RegisterEstimate, AdvancesTheSumsOfATileTogetherThoughTheyAreWrittenOneByOne) {
    // Each of 2 x 2 sums has 32 terms, so the written order keeps 64 loaded values live.
    constexpr int terms = 32;
    std::string text;
    std::set<int> loaded;
    for (int sum = 1; sum <= 4; ++sum) {
        const int row = 10 + (sum - 1) / 2 * terms;
        const int column = 10 + (2 + (sum - 1) % 2) * terms;
        text += fmt::format("mov.f32 %r{}, 0.0;", sum);
        for (int k = 0; k < terms; ++k) {
            for (const int value : {row + k, column + k}) {
                if (loaded.insert(value).second) text += fmt::format("ld.shared.f32 %r{0}, [%rd0+{0}00];", value);
            }
            text += fmt::format("fma.rn.f32 %r{0}, %r{1}, %r{2}, %r{0};", sum, row + k, column + k);
        }
    }
    for (int sum = 1; sum <= 4; ++sum) text += fmt::format("st.global.f32 [%rd0+{0}00], %r{0};", sum);
    EXPECT_LE(estimate_of("", "", 0, text).needed, 30);
}

TEST(RegisterEstimate, LetsTheSumsOfAFilterTakeEachRowWhileItIsAtHand) {
    // Output y adds up rows y to y + 7. Written tap by tap, that keeps eight rows of 12 live.
    constexpr int outputs = 8;
    constexpr int width = 12;
    std::string text;
    std::set<int> loaded;
    for (int y = 1; y <= outputs; ++y) text += fmt::format("mov.f32 %r{}, 0.0;", y);
    for (int tap = 0; tap < 8 * width; ++tap) {
        for (int y = 1; y <= outputs; ++y) {
            const int value = y * width + tap;
            if (loaded.insert(value).second) text += fmt::format("ld.shared.f32 %r{0}, [%rd0+{0}00];", value);
            text += fmt::format("fma.rn.f32 %r{0}, %r{1}, {2}.5, %r{0};", y, value, tap);
        }
    }
    for (int y = 1; y <= outputs; ++y) text += fmt::format("st.global.f32 [%rd0+{0}00], %r{0};", y);
    EXPECT_LE(estimate_of("", "", 0, text).needed, 32);
}

TEST(RegisterEstimate, KeepsALoadBeforeABarrier) {
    const auto estimate = estimate_of("ld.global.u32 %r#, [%rd0+#00];", "bar.sync 0; st.shared.u32 [%rd0], %r#;", 100);
    EXPECT_GT(estimate.needed, 100);
    EXPECT_NEAR(estimate.likely(128), 128, 0.1 * 128);
}

TEST(RegisterEstimate, LeavesRoomForPrintf) {
    const std::string call =
        "{ .param .b64 f; .param .b64 a; .param .b32 y; st.param.b64 [f], %rd0; st.param.b64 [a], 0;"
        "call (y), vprintf, (f, a); }";
    const auto estimate = estimate_of("ld.volatile.u32 %r#, [%rd0+#00];", call + "st.volatile.u32 [%rd0], %r#;", 30);
    EXPECT_NEAR(estimate.needed, 56, 8);
}

TEST(RegisterEstimate, TakesRegistersForEarlyLoadsOnlyWhileTheyAreFree) {
    const auto estimate =
        estimate_of("ld.global.u32 %r#, [%rd0+#0]; add.u32 %r0, %r0, %r#;", "", 60, "st.global.u32 [%rd0], %r0;");
    EXPECT_LT(estimate.needed, 16);
    EXPECT_EQ(estimate.likely(32), 32);
    EXPECT_NEAR(estimate.likely(255), 66, 0.2 * 66);
}

TEST(RegisterEstimate, IsNotInflatedByMathFunctions) {
    const std::string load = "ld.volatile.u32 %r#, [%rd0+#0];";
    const std::string store = "st.volatile.u32 [%rd0], %r#;";
    const std::string call =
        "{ .param .b32 x; .param .b32 y; st.param.b32 [x], %r#; call (y), __nv_expf, (x); ld.param.b32 %r#, [y]; }";
    const auto with_calls = estimate_of(load, call + store, 30);
    EXPECT_LE(with_calls.needed, estimate_of(load, store, 30).needed + 1);
}

/// A loop over six loads, whose counter goes up by `step`.
RegisterEstimate loop_estimate(const std::string& step, const std::string& pragma = {}) {
    std::string text = "ld.param.u64 %rd1, [p]; ld.global.u32 %r199, [%rd1]; again: " + pragma;
    for (int i = 1; i <= 6; ++i)
        text += fmt::format("ld.global.u32 %r{0}, [%rd0+{0}00]; add.u32 %sum0, %sum0, %r{0};", i);
    text += fmt::format("add.u64 %rd0, %rd0, 4096; add.s32 %r0, %r0, {};", step);
    return estimate_of("", "", 0, text + "setp.lt.s32 %p, %r0, %r199; @%p bra again; st.global.u32 [%rd1], %sum0;");
}

TEST(RegisterEstimate, UnrollsALoopOnlyIfItsStepIsConstantAndNoPragmaForbidsIt) {
    EXPECT_NEAR(loop_estimate("1").likely(255), 36, 0.2 * 36);
    EXPECT_NEAR(loop_estimate("%r199").likely(255), 18, 0.2 * 18);
    EXPECT_NEAR(loop_estimate("1", R"(.pragma "nounroll";)").likely(255), 18, 0.2 * 18);
}

TEST(RegisterEstimate, MovesLoadsUpAcrossShortBranches) {
    const std::string load = "ld.global.u32 %r#, [%rd0+#00]; add.u32 %sum0, %sum0, %r#;";
    const std::string branch = "@%p bra past#; add.u32 %sum0, %sum0, %sum0; past#:";
    EXPECT_NEAR(estimate_of(load + branch, "", 30, "st.global.u32 [%rd0], %sum0;").likely(255), 37, 0.2 * 37);
}

TEST(RegisterEstimate, LeavesRoomForTheRoutineThatDividesDoubles) {
    const std::string load = "ld.volatile.global.u32 %r#, [%rd0+#00];";
    const std::string store = "st.volatile.global.u32 [%rd0], %r#;";
    const std::string division = "div.rn.f64 %rd1, %rd0, %rd0; st.volatile.global.f64 [%rd0], %rd1;";
    EXPECT_NEAR(estimate_of(load, store, 40).likely(48), 48, 0.1 * 48);
    EXPECT_NEAR(estimate_of(load, division + store, 40).needed, 64, 0.1 * 64);
}

TEST(RegisterEstimate, TakesATextureFetchForOneLoad) {
    const std::string handle = "ld.param.u64 %rd1, [p];";
    const std::string fetch = "tex.1d.v4.u32.s32 {%r#, %r197, %r198, %r199}, [%rd1, {%r0}];";
    const std::string load = "ld.global.nc.u32 %r#, [%rd0+#00];";
    const std::string store = "st.volatile.global.u32 [%rd0], %r#;";
    EXPECT_NEAR(estimate_of(handle + fetch, store, 40).needed, estimate_of(load, store, 40).needed, 1);
}

TEST(RegisterEstimate, DoesNotDependOnTheOrderInWhichBlocksAreWritten) {
    const std::string load = "ld.volatile.global.u32 %r#, [%rd0+#00];";
    const std::string store = "st.volatile.global.u32 [%rd0], %r#;";
    std::string loads;
    std::string stores;
    for (int i = 1; i <= 50; ++i) {
        loads += replaced(load, "#", std::to_string(i));
        stores += replaced(store, "#", std::to_string(i));
    }
    const std::string backward = "bra first; second:" + stores + "ret; first:" + loads + "bra second;";
    EXPECT_EQ(estimate_of("", "", 0, backward).needed, estimate_of(load, store, 50).needed);
}

TEST(RegisterEstimate, HasACountForCodeThatNeverEndsOrNeverRuns) {
    for (const char* code : {"", "again: bra again;", "again: @%p bra again;", "@%p bra on; on:", "trap;",
                             "ret; dead: add.u32 %r1, %r1, %r2; bra dead;",
                             "@%p bra b; a: add.u32 %r1, %r1, 1; b: add.u32 %r2, %r2, %r1; bra a;"}) {
        const RegisterEstimate estimate = estimate_of("", "", 0, code);
        EXPECT_GT(estimate.needed, 0) << code;
        EXPECT_LE(estimate.useful, 16) << code;
    }
}

}  // namespace
}  // namespace warpglass::test
