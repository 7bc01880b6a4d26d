#include "core/import/csv.h"

#include <gtest/gtest.h>

namespace warpglass::test {
namespace {

TEST(Csv, TextStaysTextInASpreadsheet) {
    EXPECT_EQ(csv_line({"=1+1", "-5", "@x", "a,\"b\""}), "'=1+1,-5,'@x,\"a,\"\"b\"\"\"\n");
}

}  // namespace
}  // namespace warpglass::test
