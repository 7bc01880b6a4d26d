#include "core/timing/scoreboard.h"

#include <gmock/gmock.h>

namespace warpglass::test {
namespace {

TEST(Scoreboard, AnOperationWaitsForItsLatestOperandAndKnowsWhichIsFromMemory) {
    Scoreboard scoreboard;
    scoreboard.reset(8);
    scoreboard.reserve({.results = {{2}}}, Stall::for_memory(40, 0, Level::L1));
    scoreboard.reserve({.results = {{3}}}, Stall(55, 1));
    const Hazard hazard = scoreboard.hazard_of({.needs = {{2, 3}}});
    EXPECT_EQ(hazard.memory.until(), 40);
    EXPECT_EQ(hazard.memory.level(), Level::L1);
    EXPECT_EQ(hazard.all.until(), 55);
    EXPECT_EQ(hazard.all.operation(), 1);
    EXPECT_EQ(scoreboard.hazard_of({.needs = {{4}}}).all.until(), 0);
}

}  // namespace
}  // namespace warpglass::test
