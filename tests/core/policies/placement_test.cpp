#include <gtest/gtest.h>

#include "tests/support/support.h"

namespace warpglass::test {
namespace {

TEST(Placement, MostRoomGivesGilmansThreeCases) {
    const auto slow = ptx_body("loop: add.s32 %r1, %r1, 1; setp.lt.s32 %p1, %r1, 2000; @%p1 bra loop;");
    const auto first_block_ends = ptx_body(
        "mov.u32 %r2, %ctaid.x; setp.eq.s32 %p2, %r2, 0; @%p2 ret; loop: add.s32 %r1, %r1, 1; setp.lt.s32 %p1, %r1, "
        "2000; @%p1 bra loop;");
    for (const auto& [x, y, expected] :
         {std::tuple(256, 160, std::vector{0, 0, 1}), {1024, 32, {0, 0, 1}}, {1024, 33, {0, 0, 0}}}) {
        // X fills five SMs and leaves SM 0. A one-warp launch in Y's stream holds Y back until then.
        Scenario scenario = scenario_of(first_block_ends, {5}, {x}, {"u32[1]"});
        scenario.overrides = {{"sms", "5"}};
        scenario.placement = Placement::MostRoom;
        scenario.launches.push_back(
            scenario_of(ptx_body("loop: add.s32 %r1, %r1, 1; setp.lt.s32 %p1, %r1, 200; @%p1 bra loop;"), {}, {32},
                        {"u32[1]"})
                .launches[0]);
        scenario.launches.push_back(scenario_of(slow, {3}, {y}, {"u32[1]"}).launches[0]);
        scenario.launches[1].stream = scenario.launches[2].stream = 1;
        const auto run = ok(simulate(scenario));
        std::vector<int> sms(3);
        for (const BlockRecord& block : run.blocks) {
            if (block.launch == 2) sms[block.id] = block.sm;
        }
        EXPECT_EQ(sms, expected) << x << ' ' << y;
    }
}

}  // namespace
}  // namespace warpglass::test
