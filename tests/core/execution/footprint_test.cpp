#include <gtest/gtest.h>

#include <functional>

#include "core/execution/footprint.h"
#include "tests/support/support.h"

namespace warpglass::test {
namespace {

Access shared_access(int bytes, const std::function<int(int)>& element_of_lane) {
    Access access{.space = ptx::Space::Shared, .lanes = all_lanes, .bytes = bytes};
    for (int lane = 0; lane < warp_size; ++lane) access.addresses[lane] = element_of_lane(lane) * bytes;
    return access;
}

TEST(Footprint, WordsConflictOnABankUnlessTheyAreOneWord) {
    EXPECT_EQ(bank_passes(shared_access(4, [](int lane) { return lane * 33; })), 1);
    EXPECT_EQ(bank_passes(shared_access(4, [](int lane) { return lane * 8; })), 8);
    EXPECT_EQ(bank_passes(shared_access(4, [](int lane) { return lane / 16 * 32; })), 2);
    EXPECT_EQ(bank_passes(shared_access(4, [](int) { return 5; }), false), 32);
}

TEST(Footprint, WideAccessesAreServedByHalfAndQuarterWarp) {
    EXPECT_EQ(bank_passes(shared_access(8, [](int lane) { return lane; })), 2);
    EXPECT_EQ(bank_passes(shared_access(16, [](int lane) { return lane; })), 4);
    EXPECT_EQ(bank_passes(shared_access(16, [](int lane) { return lane % 4 * 8 + lane / 4; })), 16);
    EXPECT_EQ(bank_passes(shared_access(8, [](int) { return 0; })), 1);
    EXPECT_EQ(bank_passes(shared_access(16, [](int) { return 0; })), 2);
}

TEST(Footprint, CountsAddressesAndTheLanesOnThem) {
    const Access access = shared_access(4, [](int lane) { return lane % 3; });
    EXPECT_EQ(distinct_addresses(access), 3);
    EXPECT_EQ(worst_collision(access), 11);
}

}  // namespace
}  // namespace warpglass::test
