#include "app/gui/views/scheduling/inside_sm.h"

#include "tests/app/gui/views/views_fixture.h"

namespace warpglass::test {
namespace {

using testing::HasSubstr;
using testing::Not;

using InsideTheSm = Views;

TEST_F(InsideTheSm, TheHeadlineIsTrueOfEachCycleForwardAndBack) {
    open(Tab::Scheduling);
    std::vector<std::string> seen;
    for (Cycle cycle = 0; cycle < 120; ++cycle) {
        app_state.playback.seek(static_cast<double>(cycle));
        const std::optional<int> slot = issuing_slot(*snapshot().sm_log, ~WarpMask{0}, cycle);
        EXPECT_THAT(headline(), HasSubstr(slot ? fmt::format("Warp {} issues", *slot) : "No warp issues")) << cycle;
        seen.push_back(headline());
    }
    EXPECT_THAT(seen, testing::Contains(HasSubstr("wait for memory")));
    app_state.look.set_motion(false);
    for (int cycle = 118; cycle > 100; --cycle) {
        app_state.playback.step(-1);
        EXPECT_EQ(headline(), seen[cycle]);
    }
}

TEST_F(InsideTheSm, AWarpShowsItsNextInstructionAndWhatItWaitsFor) {
    open(Tab::Scheduling);
    const std::string svg = exported_svg();
    EXPECT_THAT(svg, HasSubstr(">fma "));
    EXPECT_THAT(svg, HasSubstr(">waits for "));
    EXPECT_THAT(svg, HasSubstr(">issues<"));
}

TEST_F(InsideTheSm, ALargeSmShowsOneSchedulersShareAtATime) {
    open(bundled("stencil", "a100"), Tab::Scheduling);
    EXPECT_THAT(exported_svg(), HasSubstr(">w4<"));
    EXPECT_THAT(exported_svg(), Not(HasSubstr(">w5<")));
    click("Scheduler ›");
    EXPECT_THAT(exported_svg(), HasSubstr(">w5<"));
    EXPECT_THAT(exported_svg(), Not(HasSubstr(">w4<")));
}

TEST(SmDiagram, AnAccessGoesOutOnOneWireAndBackOnTheOther) {
    const SmDiagram diagram({0, 0, 960, 380}, 8, {Unit::Alu, Unit::Special, Unit::LoadStore});
    EXPECT_EQ(diagram.trip_point(Level::Dram, 0), QPointF(diagram.request_x, diagram.l1.top()));
    EXPECT_EQ(diagram.trip_point(Level::Dram, 0.5), QPointF(diagram.data_x, diagram.dram.bottom()));
    EXPECT_EQ(diagram.trip_point(Level::L2, 0.5), QPointF(diagram.data_x, diagram.l2.bottom()));
    EXPECT_EQ(diagram.trip_point(Level::L1, 0.5), std::nullopt);
}

TEST(SmDiagram, AnyNumberOfWarpsFitsWithoutOverlap) {
    for (const int warps : {1, 8, 24, 64}) {
        const SmDiagram diagram({0, 0, 960, 380}, warps, {Unit::Alu, Unit::Special, Unit::LoadStore});
        for (int i = 0; i < warps; ++i) {
            EXPECT_TRUE(diagram.list.adjusted(-1, -1, 1, 1).contains(diagram.warp_row(i))) << warps;
            EXPECT_GE(diagram.warp_row(i).height(), 14);
            EXPECT_FALSE(diagram.warp_row(i).intersects(diagram.warp_row(i + 1)));
        }
    }
}

}  // namespace
}  // namespace warpglass::test
