#include "core/gpu/time_error.h"

#include <gtest/gtest.h>

#include "core/gpu/catalog.h"
#include "tests/support/support.h"

namespace warpglass::test {
namespace {

TEST(TimeError, TellsACardThatWasTimedFromItsKinAndFromOneNeverChecked) {
    const TimeError timed = time_error(ok(find_gpu("rtx3090"))).value();
    const TimeError kin = time_error(ok(find_gpu("rtx3060"))).value();
    EXPECT_TRUE(timed.is_this_card);
    EXPECT_FALSE(kin.is_this_card);
    EXPECT_EQ(kin.mean, timed.mean);
    EXPECT_GT(timed.worst, timed.mean);
    EXPECT_FALSE(time_error(ok(find_gpu("t4"))));
    EXPECT_FALSE(time_error(ok(find_gpu("textbook"))));
}

}  // namespace
}  // namespace warpglass::test
