#include "core/driver/streams.h"

#include <gtest/gtest.h>

namespace warpglass::test {
namespace {

using Launches = std::vector<int>;

TEST(Streams, OnlyOtherStreamsAreUnordered) {
    Streams streams;
    EXPECT_EQ(streams.add_launch(1), Launches{});
    EXPECT_EQ(streams.add_launch(1), Launches{});
    EXPECT_EQ(streams.add_launch(2), (Launches{0, 1}));
    EXPECT_EQ(streams.add_launch(1), Launches{2});
}

TEST(Streams, AnEventOrdersOnlyWhatCameBeforeIt) {
    Streams streams;
    streams.add_launch(1);
    streams.record_event(7, 1);
    streams.add_launch(1);
    streams.wait_for_event(2, 7);
    EXPECT_EQ(streams.add_launch(2), Launches{1});
    streams.wait_for_stream(3, 2);
    EXPECT_EQ(streams.add_launch(3), Launches{1});
}

TEST(Streams, TheHostsWaitOrdersEveryStream) {
    Streams streams;
    streams.add_launch(1);
    streams.add_launch(2);
    streams.synchronize_stream(1);
    EXPECT_EQ(streams.add_launch(3), Launches{1});
    streams.synchronize_device();
    EXPECT_EQ(streams.add_launch(4), Launches{});
}

}  // namespace
}  // namespace warpglass::test
