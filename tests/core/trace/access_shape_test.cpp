#include "core/trace/access_shape.h"

#include <gmock/gmock.h>

namespace warpglass::test {
namespace {

Access strided(int stride_bytes, int bytes = 4, std::uint64_t start = 0) {
    Access access{.lanes = all_lanes, .bytes = bytes};
    for (int lane = 0; lane < warp_size; ++lane) access.addresses[lane] = start + lane * stride_bytes;
    return access;
}

TEST(AccessShape, SectorsAreCountedBesideTheFewestThatWouldDo) {
    EXPECT_EQ(sector_shape(strided(4)).sectors.size(), 4U);
    EXPECT_EQ(sector_shape(strided(4, 4, 4)).sectors.size(), 5U);
    EXPECT_EQ(sector_shape(strided(4, 4, 4)).lines, 2);
    EXPECT_EQ(sector_shape(strided(0)).used_bytes, 4);
    EXPECT_EQ(sector_shape(strided(16, 16)).ideal_sectors(), 16);

    const SectorShape column = sector_shape(strided(1024, 4, 8));
    EXPECT_EQ(column.moved_bytes(), 8 * column.used_bytes);
    EXPECT_EQ(column.ideal_sectors(), 4);
    EXPECT_TRUE(column.sectors[0].uses_word(2));
    EXPECT_FALSE(column.sectors[0].uses_word(3));
}

TEST(AccessShape, AConflictIsMorePassesThanLanesSideBySideWouldTake) {
    EXPECT_EQ(bank_shape(strided(16, 16), false).passes, 4);
    EXPECT_FALSE(bank_shape(strided(16, 16), false).has_conflict());
    EXPECT_TRUE(bank_shape(strided(32, 16), false).has_conflict());
    EXPECT_EQ(bank_shape(strided(8), false).passes, 2);
    EXPECT_EQ(bank_shape(strided(128), false).passes_on[0], 32);
    EXPECT_FALSE(bank_shape(strided(132), false).has_conflict());
    EXPECT_FALSE(bank_shape(strided(0), false).has_conflict());
    EXPECT_EQ(bank_shape(strided(0), true).passes, 32);
}

}  // namespace
}  // namespace warpglass::test
