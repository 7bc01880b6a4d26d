#include <gtest/gtest.h>

#include "tests/support/support.h"

namespace warpglass::test {
namespace {

warpglass::Run run_on(const std::string& gpu, const std::string& body, int blocks, const std::string& buffer) {
    Scenario scenario = scenario_of(ptx_body("mov.u32 %r1, %ctaid.x; mad.lo.u32 %r1, %r1, 256, %r0;" + body), {blocks},
                                    {256}, {buffer});
    scenario.gpu = gpu;
    return ok(simulate(scenario));
}

TEST(MemorySystem, CountsTheBytesOverEachLink) {
    const std::string strided_read =
        "mad.wide.u32 %rd2, %r1, 128, %rd1; ld.global.u32 %r2, [%rd2]; st.global.u32 [%rd2], %r2;";
    const auto links = link_use(run_on("v100", strided_read, 4, "u32[32768]"));
    EXPECT_EQ(links[Link::SmToL1].read_bytes, 1024 * 32);
    EXPECT_EQ(links[Link::L1ToL2].read_bytes, 1024 * 32);
    EXPECT_EQ(links[Link::L1ToL2].written_bytes, 1024 * 32);
    EXPECT_EQ(links[Link::L2ToDram].read_bytes, 1024 * 64);
    EXPECT_EQ(links[Link::L2ToDram].written_bytes, 0);
}

TEST(MemorySystem, AtomicsOnOneAddressQueueAtTheL2EvenIfNobodyWaitsForThem) {
    const auto same = run_on("rtx3080", "atom.global.add.f32 %f2, [%rd1], 1.0;", 64, "f32[1]");
    const auto spread =
        run_on("rtx3080", "mad.wide.u32 %rd2, %r1, 4, %rd1; atom.global.add.f32 %f2, [%rd2], 1.0;", 64, "f32[16384]");
    EXPECT_GT(same.cycles, 64 * 256 * 0.9);
    EXPECT_LT(spread.cycles, same.cycles / 5);
}

}  // namespace
}  // namespace warpglass::test
