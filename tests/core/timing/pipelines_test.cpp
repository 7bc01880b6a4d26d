#include "core/timing/pipelines.h"

#include <gmock/gmock.h>

namespace warpglass::test {
namespace {

TEST(Pipelines, EachSchedulerHasItsOwnFloatUnitButAllShareTheSpecialOne) {
    Pipelines pipelines(0);
    const Units first = pipelines.units_of(0);
    const Units second = pipelines.units_of(1);
    EXPECT_EQ(first[Pipe::Float]->accept(2, 10), 10);
    EXPECT_FALSE(pipelines.full(Pipe::Float, 0).is_over(11));
    EXPECT_TRUE(pipelines.full(Pipe::Float, 0).is_over(12));
    EXPECT_EQ(second[Pipe::Float]->accept(2, 10), 10);
    EXPECT_EQ(first[Pipe::Special]->accept(8, 10), 10);
    EXPECT_EQ(second[Pipe::Special]->accept(8, 10), 18);
}

}  // namespace
}  // namespace warpglass::test
