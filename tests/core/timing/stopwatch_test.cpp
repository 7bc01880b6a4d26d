#include "core/timing/stopwatch.h"

#include <gmock/gmock.h>

namespace warpglass::test {
namespace {

TEST(Stopwatch, AddsUpItsStretches) {
    Stopwatch watch;
    watch.run(10, 20);
    EXPECT_EQ(watch.elapsed(15), 5);
    EXPECT_FALSE(watch.is_over(19));
    watch.run(30, 1000);
    watch.stop(34);
    EXPECT_EQ(watch.elapsed(500), 14);
}

}  // namespace
}  // namespace warpglass::test
