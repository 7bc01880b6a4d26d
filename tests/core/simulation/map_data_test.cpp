#include "core/simulation/map_data.h"

#include <gtest/gtest.h>

#include "tests/support/support.h"

namespace warpglass::test {
namespace {

TEST(DataMap, SaysWhoWroteEachCellAndOneBlocksSharedMemory) {
    const auto program = ptx_body(
        ".shared .b32 s[4]; mov.u32 %r1, %ctaid.x; mov.u32 %r2, s; mad.lo.u32 %r2, %r0, 4, %r2;"
        "st.shared.u32 [%r2], %r1; mad.wide.u32 %rd2, %r1, 16, %rd0; st.global.u32 [%rd2], 9;");
    const auto plan = std::make_shared<const Plan>(ok(make_plan(scenario_of(program, {2}, {4}, {"u8[36]:ones"}))));
    const DataMap map = ok(map_data(plan, 0, 1));

    const BufferMap& buffer = map.buffers.at(0);
    EXPECT_EQ(std::tuple(buffer.before[24], buffer.after[24]), std::tuple(1, 9));
    EXPECT_EQ(std::tuple(buffer.writes[27].block, buffer.writes[27].thread), std::tuple(1, 2));
    EXPECT_GT(buffer.writes[27].cycle, 0);
    EXPECT_EQ(buffer.writes[32].pc, -1);
    ASSERT_EQ(map.shared.size(), 4);
    EXPECT_EQ(std::tuple(map.shared[3].offset, map.shared[3].bits, map.shared[3].thread), std::tuple(12, 1, 3));
}

}  // namespace
}  // namespace warpglass::test
