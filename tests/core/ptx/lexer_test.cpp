#include "core/ptx/lexer.h"

#include <gmock/gmock.h>

namespace warpglass::test {
namespace {

TEST(Lexer, KeepsAnOpcodeWholeAndCountsLinesThroughComments) {
    ptx::Lexer lexer("/* a\n b */ .reg.b32 // c\n ld.global.f32 1.5e-3,", "k.ptx");
    EXPECT_EQ(lexer.take().text, ".reg");
    EXPECT_EQ(lexer.take().line, 2);
    EXPECT_EQ(lexer.take(ptx::TokenKind::Word).text, "ld.global.f32");
    EXPECT_EQ(lexer.take(ptx::TokenKind::Number).text, "1.5e-3");
    EXPECT_EQ(attempt([&] { lexer.skip_past(";"); }).error().place, (Place{"k.ptx", 3}));
}

}  // namespace
}  // namespace warpglass::test
