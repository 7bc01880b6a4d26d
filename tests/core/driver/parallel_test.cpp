#include "core/driver/parallel.h"

#include <gtest/gtest.h>

#include <stdexcept>
#include <vector>

namespace warpglass::test {
namespace {

TEST(Parallel, CallsEachIndexOnceAndPassesOnAnException) {
    std::vector<int> calls(100);
    parallel_for(100, [&](int index) { ++calls[index]; });
    EXPECT_EQ(calls, std::vector<int>(100, 1));
    EXPECT_THROW(parallel_for(4, [](int) { throw std::length_error("worker"); }), std::length_error);
}

}  // namespace
}  // namespace warpglass::test
