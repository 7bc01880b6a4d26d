#include "core/ptx/literal.h"

#include <gmock/gmock.h>

namespace warpglass::test {
namespace {

TEST(Literal, ReadsEveryBaseAndTheBitsOfAFloat) {
    for (const char* text : {"26", "0x1A", "032", "0b11010", "26U"})
        EXPECT_EQ(ptx::parse_literal(text).value().bits, 26U) << text;
    EXPECT_EQ(ptx::parse_literal("0f3FC00000").value().as(ptx::Type::F32), 0x3FC00000U);
    EXPECT_EQ(ptx::parse_literal("1.5").value().negated().as(ptx::Type::F32), 0xBFC00000U);
    EXPECT_FALSE(ptx::parse_literal("0x"));
}

}  // namespace
}  // namespace warpglass::test
