#include "core/timing/pipelines.h"

#include <gmock/gmock.h>

namespace warpglass::test {
namespace {

TEST(Pipelines, EachSchedulerHasItsOwnFloatUnitButAllShareTheSpecialOne) {
    Pipelines pipelines(0);
    EXPECT_EQ(pipelines.accept(Pipe::Float, 0, 2, 10), 10);
    EXPECT_FALSE(pipelines.full(Pipe::Float, 0).is_over(11));
    EXPECT_TRUE(pipelines.full(Pipe::Float, 0).is_over(12));
    EXPECT_EQ(pipelines.accept(Pipe::Float, 1, 2, 10), 10);
    EXPECT_EQ(pipelines.accept(Pipe::Special, 0, 8, 10), 10);
    EXPECT_EQ(pipelines.accept(Pipe::Special, 1, 8, 10), 18);
}

}  // namespace
}  // namespace warpglass::test
