#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "tests/support/support.h"

namespace warpglass::test {
namespace {

using Words = std::vector<std::uint32_t>;

Words first_words(const std::string& body, int threads, int count) {
    const Run run = run_ptx(body, threads);
    EXPECT_FALSE(run.fault) << body;
    Words words = values<std::uint32_t>(run, 0);
    words.resize(count);
    return words;
}

TEST(Expansion, AnAsynchronousCopyReadsOnlyTheBytesThatItIsToldTo) {
    // The source is the buffer's last word, so reading eight bytes there would be a fault.
    const std::string start =
        ".shared .align 8 .b8 s[64]; mov.u32 %r1, s; mad.lo.u32 %r1, %r0, 8, %r1; st.shared.u64 [%r1], -1;"
        "st.global.u32 [%rd1+4092], 0x04030201; setp.ne.u32 %p1, %r0, 2;";
    const std::string end = "cp.async.wait_all; ld.shared.u32 %r2, [%r1]; st.global.u32 [%rd0], %r2;";
    const auto copy = [&](const char* text) { return first_words(start + text + end, 4, 4); };
    EXPECT_EQ(copy("@%p1 cp.async.ca.shared.global [%r1], [%rd1+4088], 8, %r0;"), (Words{0, 0, ~0U, 0}));
    EXPECT_EQ(copy("cp.async.ca.shared.global [%r1], [%rd1+4092], 8, %r0;"), (Words{0, 0x01, 0x0201, 0x030201}));
    EXPECT_EQ(copy("cp.async.ca.shared.global [%r1], [%rd1+4092], 4, %p1;"), (Words{0, 0, 0x04030201, 0}));
}

TEST(Expansion, LdmatrixDealsRowsToFourLanesEach) {
    // Row r holds 8r to 8r + 7, and lane r points to row 7 - r.
    const std::string start =
        ".shared .align 16 .b8 s[512]; mov.u32 %r1, s; mad.lo.u32 %r2, %r0, 4, %r1; mad.lo.u32 %r3, %r0, 0x20002, "
        "0x10000;"
        "st.shared.u32 [%r2], %r3; xor.b32 %r2, %r0, 7; mad.lo.u32 %r2, %r2, 16, %r1; ldmatrix.sync.aligned.m8n8.x1";
    const std::string end = ".shared.b16 {%r2}, [%r2]; st.global.u32 [%rd0], %r2;";
    EXPECT_EQ(first_words(start + end, 32, 6)[5], (51U << 16) + 50);
    EXPECT_EQ(first_words(start + ".trans" + end, 32, 6)[5], (33U << 16) + 41);
}

TEST(Expansion, PackedIntegersAreWorkedOnPartByPart) {
    const auto result = [](const std::string& text) {
        return first_words(text + "; st.global.u32 [%rd0], %r1;", 1, 1)[0];
    };
    EXPECT_EQ(result("vadd4.u32.u32.u32.sat %r1, 0xF0010203, 0x20010101, 0"), 0xFF020304);
    EXPECT_EQ(result("vabsdiff2.s32.s32.s32.add %r1, 0xFFFF0005, 0x00010002, 10"), 15U);
    EXPECT_EQ(result("max.s16x2.relu %r1, 0xFFFF0005, 0xFFFE0007"), 7U);
    EXPECT_EQ(result("cvt.pack.sat.u8.s32.b32 %r1, 300, -4, 0x1234"), 0x1234FF00U);
}

TEST(Expansion, AFormThatWeLackIsRefusedByItsName) {
    for (const std::string text : {"vadd4.u32.u32.u32 %r1, %r2.b0123, %r3, 0;", "cp.async.bulk.commit_group;",
                                   "wmma.load.a.sync.aligned.row.m32n8k16.f16 {%r1}, [%rd0];"}) {
        const auto module =
            ok(ptx::parse_module(".entry k() { .reg .b32 %r<4>; .reg .b64 %rd0;" + text + "}", "a.ptx"));
        const auto unsupported = ok(ptx::decode(module, "k")).unsupported;
        ASSERT_TRUE(unsupported) << text;
        EXPECT_TRUE(text.starts_with(unsupported->details.at(0))) << text;
    }
}

}  // namespace
}  // namespace warpglass::test
