#include <gtest/gtest.h>

#include "tests/support/support.h"

namespace warpglass::test {
namespace {

TEST(Barriers, NamedOnesOrderAProducerBeforeItsConsumer) {
    const auto run = run_ptx(
        "setp.lt.u32 %p1, %r0, 32; @%p1 bra consume; ld.global.u32 %r1, [%rd0+512]; add.u32 %r1, %r1, 7;"
        "st.global.u32 [%rd0], %r1; bar.arrive 1, 64; ret;"
        "consume: bar.sync 1, 64; ld.global.u32 %r1, [%rd0+128]; st.global.u32 [%rd0], %r1;",
        64);
    EXPECT_EQ(values<int>(run, 0)[5], 7);
}

TEST(Barriers, AReductionCountsOverTheWholeBlock) {
    const auto run = run_ptx("setp.lt.u32 %p1, %r0, 37; bar.red.popc.u32 %r1, 0, %p1; st.global.u32 [%rd0], %r1;", 96);
    EXPECT_EQ(values<int>(run, 0)[95], 37);
}

}  // namespace
}  // namespace warpglass::test
