#include "app/common/defines.h"

#include <gtest/gtest.h>

namespace warpglass::test {
namespace {

const SourceFile source{"a.cu",
                        "#define TILE 16 // a side\n # define TILES (4)\n#define AREA (TILE * TILE)\n"
                        "#define F(x) 3\n// #define OLD 2\n"};

TEST(Defines, ListsThoseThatAreWholeNumbers) {
    EXPECT_EQ(numeric_defines(source), (std::vector<Define>{{"TILE", 16}, {"TILES", 4}}));
}

TEST(Defines, ChangesOneValueAndNothingElse) {
    std::string expected = source.text;
    expected.replace(expected.find("16"), 2, "8");
    EXPECT_EQ(with_define(source, "TILE", "8").text, expected);
    EXPECT_EQ(with_define(source, "OLD", "8"), source);
}

}  // namespace
}  // namespace warpglass::test
