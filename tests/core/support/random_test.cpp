#include "core/support/random.h"

#include <gmock/gmock.h>

namespace warpglass::test {
namespace {

TEST(Random, GivesSplitMix64AndCanSkipAhead) {
    Random random(0);
    EXPECT_EQ(random.next(), 0xE220A8397B1DCDAFULL);
    Random skipping(0);
    skipping.skip(1);
    EXPECT_EQ(skipping.next(), random.next());
}

}  // namespace
}  // namespace warpglass::test
