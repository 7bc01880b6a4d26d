#include "core/timing/scoreboard.h"

#include <gmock/gmock.h>

namespace warpglass::test {
namespace {

TEST(Scoreboard, AnOperationWaitsForItsLatestOperandAndKnowsWhichIsFromMemory) {
    Scoreboard scoreboard;
    scoreboard.reset(8);
    scoreboard.reserve({.results = {{2}}}, Stall::for_memory(40, 0, Level::L1));
    scoreboard.reserve({.results = {{3}}}, Stall(55, 1));
    scoreboard.reserve({.results = {{4}}}, Stall(50, 2));
    const Hazard hazard = scoreboard.hazard_of({.needs_loaded = {{2}}, .needs_computed = {{3, 4}}});
    EXPECT_EQ(hazard.loaded.until(), 40);
    EXPECT_EQ(hazard.loaded.level(), Level::L1);
    EXPECT_EQ(hazard.computed.until(), 55);
    EXPECT_EQ(hazard.computed.operation(), 1);
    EXPECT_EQ(scoreboard.hazard_of({.needs_computed = {{5}}}).computed.until(), 0);
}

TEST(Scoreboard, ReadsLongListsToTheirEnd) {
    Scoreboard scoreboard;
    scoreboard.reset(8);
    scoreboard.reserve({.has_long_list = true, .results = {{2}, {3, 7}}}, Stall(90, 4));
    EXPECT_EQ(scoreboard.hazard_of({.has_long_list = true, .needs_computed = {{}, {6, 7}}}).computed.until(), 90);
}

}  // namespace
}  // namespace warpglass::test
