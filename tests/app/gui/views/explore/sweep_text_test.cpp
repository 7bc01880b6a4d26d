#include "app/gui/views/explore/sweep_text.h"

#include <gmock/gmock.h>

namespace warpglass::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class SweepOfThree : public testing::Test {
protected:
    SweepText text() const { return {SweepOver::Block, points, results}; }
    std::string title() const { return text().headline(false).title.toStdString(); }
    std::string detail() const { return text().headline(false).detail.toStdString(); }
    QStringList marks() const {
        QStringList labels;
        for (const Landmark& landmark : text().chart(look, 16).landmarks) labels << landmark.label;
        return labels;
    }

    Look look;
    std::vector<SweepPoint> points{
        {.block = {64}, .occupancy = 0.5}, {.block = {128}, .occupancy = 0.75}, {.block = {256}, .occupancy = 1}};
    SweepResults results{SweepResult{.time_us = 20}, SweepResult{.time_us = 10}, SweepResult{.time_us = 15}};
};

TEST_F(SweepOfThree, AClearWinnerIsNamed) {
    EXPECT_EQ(title(), "Blocks of 128 are fastest, at 75% occupancy");
    EXPECT_THAT(detail(), HasSubstr("takes 1.50× as long"));
    EXPECT_EQ(marks(), QStringList{"fastest"});
}

TEST_F(SweepOfThree, ATieIsShownAsOne) {
    results[2]->time_us = 10.006;
    EXPECT_EQ(title(), "A tie for fastest: 128, 256");
    EXPECT_THAT(detail(), Not(HasSubstr("The fullest is not")));
    EXPECT_EQ(marks(), (QStringList{"tie", "tie"}));
}

TEST_F(SweepOfThree, ALonePointIsNotTheFastest) {
    results[0].reset();
    results[2].reset();
    EXPECT_EQ(title(), "So far: Only 128 has a time");
    EXPECT_TRUE(marks().isEmpty());
}

TEST_F(SweepOfThree, RunningOutOfMemoryIsNotShownAsALaunchThatCannotBeMade) {
    results[0] = SweepResult{.problem = problem(ProblemKind::OutOfMemory)};
    EXPECT_TRUE(text().chart(look, 16).shaded.empty());
    EXPECT_THAT(text().tip(0).toStdString(), HasSubstr("memory"));
    EXPECT_THAT(detail(), HasSubstr("Launches with no time: 1."));

    results[0] = SweepResult{.problem = Refusal{.amount = 2048, .most = 1024}.as_problem()};
    EXPECT_EQ(text().chart(look, 16).shaded.size(), 1U);
    EXPECT_THAT(detail(), Not(HasSubstr("no time")));
}

}  // namespace
}  // namespace warpglass::test
