#include "core/support/text.h"

#include <gtest/gtest.h>

#include "tests/support/support.h"

namespace warpglass::test {
namespace {

TEST(Text, TakesCountsAsProgrammersTypeThem) {
    for (const char* text : {"1024", "2^10", "1<<10", "1 << 10", "0x400", "1.024e3"})
        EXPECT_EQ(ok(parse_integer("n", text, 0, 1 << 20)), 1024) << text;
    EXPECT_EQ(ok(parse_size("n", "3<<13")), 24576);
    EXPECT_EQ(ok(parse_size("n", "2^4 KiB")), 16384);
    EXPECT_EQ(ok(parse_shape("n", "2^4x1<<3")), (Dim3{16, 8}));
    for (const char* text : {"2^64", "1<<63", "2^-1", "2^", "<<3", "2^3^2"}) EXPECT_FALSE(to_count(text)) << text;
}

TEST(Text, RefusesAMarkThatCouldBeEither) {
    EXPECT_EQ(parse_size("n", "48.000").error().kind, ProblemKind::AmbiguousNumber);
    EXPECT_EQ(parse_size("n", "48,000 B").error().kind, ProblemKind::AmbiguousNumber);
    EXPECT_EQ(parse_shape("n", "1.000").error().kind, ProblemKind::AmbiguousNumber);
    EXPECT_EQ(ok(parse_size("n", "48.0")), 48);
}

TEST(Text, ReadsRealNumbersWhole) {
    EXPECT_EQ(to_real(" +2.5e-1"), 0.25);
    for (const char* text : {"", "1.5x", "1e999", "1,5"}) EXPECT_FALSE(to_real(text)) << text;
}

}  // namespace
}  // namespace warpglass::test
