#include "app/common/time_left.h"

#include <gtest/gtest.h>

namespace warpglass::test {
namespace {

TEST(TimeLeft, FollowsThePaceSoFar) {
    EXPECT_EQ(ProgressText::of(0.25, 60).toStdString(), "25%, about 3 min left");
    EXPECT_EQ(ProgressText::of(0.999, 20).toStdString(), "99%, about 1 s left");
    EXPECT_EQ(ProgressText::of(0, 4).toStdString(), "4 s so far");
}

}  // namespace
}  // namespace warpglass::test
