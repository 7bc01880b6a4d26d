#include "app/gui/views/occupancy/occupancy_view.h"

#include <QClipboard>
#include <QSlider>

#include "tests/app/gui/views/views_fixture.h"

namespace warpglass::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class OccupancyTab : public Views {
protected:
    const Fill& fill() { return view<OccupancyView>().fill(); }
};

TEST_F(OccupancyTab, TheSlotsFillWithNoClickAtAll) {
    ASSERT_TRUE(app_state.playback.is_playing());
    for (const std::size_t blocks : {0, 3, 8})
        EXPECT_TRUE(plays_until([&] { return fill().residents(0).size() == blocks; }));
}

TEST_F(OccupancyTab, TheViewFollowsAHeldSliderAndPauseStaysPaused) {
    app_state.playback.set_playing(false);
    auto* registers = named<QSlider>("Registers per thread");
    registers->setSliderDown(true);
    registers->setValue(64);
    EXPECT_THAT(headline(), HasSubstr("50% occupancy: registers are the limit"));
    EXPECT_EQ(fill().residents(0).size(), 4U);
    registers->setSliderDown(false);
    settle();
    EXPECT_FALSE(app_state.playback.is_playing());
    named<QSlider>("Threads per block")->setValue(1024);
    registers->setValue(65);
    EXPECT_THAT(headline(), HasSubstr("It works with 992 threads, or with 64 registers"));
}

TEST_F(OccupancyTab, TheHeadlineSaysWhenARunLeavesItsSlotsEmpty) {
    Scenario short_blocks = bundled("stream_triad", "h200");
    short_blocks.launches[0].block = {64};  // they end faster than an SM can start them
    open(short_blocks, Tab::Occupancy);
    EXPECT_THAT(headline(), HasSubstr("100% occupancy"));
    EXPECT_THAT(headline(), HasSubstr("This run achieves only"));
    open(bundled("fma_chain", "gtx480-sim"), Tab::Occupancy);
    EXPECT_THAT(headline(), Not(HasSubstr("achieves")));
}

TEST_F(OccupancyTab, SteppingBackUndoesAStep) {
    app_state.look.set_motion(false);
    app_state.playback.seek(0);
    app_state.playback.step(3);
    app_state.playback.step(-1);
    EXPECT_EQ(fill().residents(0).size(), 2U);
}

TEST_F(OccupancyTab, TheNextBlockIsRefusedOnlyWhileTheSmIsFull) {
    app_state.playback.set_playing(false);
    for (const auto& [position, fullness] : {std::pair{7.5, 0}, {8.0, 1}, {8.4, 1}, {8.9, 0}, {10.0, 1}}) {
        app_state.playback.seek(position);
        EXPECT_EQ(fill().fullness(fill().residents(0)), fullness) << position;
    }
}

TEST_F(OccupancyTab, TimeStartsAtCycleZero) {
    app_state.playback.seek(0);
    EXPECT_THAT(view<OccupancyView>().position_label().toStdString(), HasSubstr("cycle 0 of"));
}

TEST_F(OccupancyTab, TheArithmeticIsATableThatFollowsTheSliders) {
    click("Arithmetic");
    named<QSlider>("Registers per thread")->setValue(64);
    const std::string table = text_of(*named<QTableView>("The arithmetic"));
    EXPECT_THAT(table, HasSubstr("Result|The least is 4 blocks"));
    EXPECT_EQ(view<OccupancyView>().page(), "arithmetic");
}

TEST_F(OccupancyTab, ASuggestedSizeCanBeUsedAndItsLaunchLineCopied) {
    click("Suggest");
    click("Use 128");
    EXPECT_EQ(app_state.document.launch().block, Dim3{128});
    click("Copy");
    EXPECT_THAT(QGuiApplication::clipboard()->text().toStdString(), HasSubstr("128"));
}

TEST_F(OccupancyTab, MadeUpFiguresAreMarkedOnEveryPage) {
    Scenario scenario = bundled("vector_add");
    Launch& launch = scenario.launches[0];
    launch.made_up = {.block = true, .grid = true};
    launch.own.regs_origin = RegsOrigin::Estimated;
    open(scenario, Tab::Occupancy);
    for (const char* mark : {"Registers (est.)", "(made-up grid)", ">made up<", ">estimated<"})
        EXPECT_THAT(exported_svg(), HasSubstr(mark));
    click("Thread map");
    EXPECT_THAT(exported_svg(), HasSubstr("The shape is made up."));
    click("Arithmetic");
    EXPECT_THAT(text_of(*named<QTableView>("The arithmetic")), HasSubstr("Made up: block, grid"));
    click("Suggest");
    EXPECT_THAT(text_of(*named<QTableView>("Suggestions")), HasSubstr("Made up: block, grid"));

    open(bundled("vector_add"), Tab::Occupancy);
    EXPECT_THAT(exported_svg(), Not(HasSubstr("(est.)")));
    EXPECT_THAT(exported_svg(), Not(HasSubstr("made-up")));
}

}  // namespace
}  // namespace warpglass::test
