#include "tests/app/gui/views/views_fixture.h"

namespace warpglass::test {
namespace {

using testing::HasSubstr;
using testing::Not;

/// What the window says beside a lesson's step must agree with the step.
class LessonHeadlines : public Views {
protected:
    void open_step(const std::string& lesson, int number) {
        app_state.tutor.open_bundled(lesson);
        app_state.tutor.go_to(number - 1);
        settle();
    }
};

TEST_F(LessonHeadlines, AFullUnitOpensOnALoadOf32Lines) {
    open_step("07-warp-states", 5);
    EXPECT_THAT(exported_svg(), HasSubstr("Lines: 32."));
}

TEST_F(LessonHeadlines, ABlockOfFourSaysWhyItsEfficiencyIsLow) {
    open_step("10-volta", 1);
    EXPECT_THAT(headline(), HasSubstr("Efficiency counts all 32 lanes, and only 4 hold a thread"));
}

TEST_F(LessonHeadlines, ABankConflictIsNotBlamedOnTooFewWarps) {
    open_step("12-memory-access", 5);
    EXPECT_THAT(headline(), HasSubstr("Bank conflicts"));
    EXPECT_THAT(headline(), Not(HasSubstr("ore warps would hide")));
}

TEST_F(LessonHeadlines, AnEpochsDecisionIsNotToldWhileItCounts) {
    open_step("16-equalizer", 1);
    EXPECT_THAT(headline(), HasSubstr("count"));
    EXPECT_THAT(headline(), Not(HasSubstr("compute-intensive")));
    EXPECT_THAT(headline(), Not(HasSubstr("clock up")));
}

TEST_F(LessonHeadlines, PreemptionIsToldMomentByMoment) {
    open_step("17-preemption", 1);
    EXPECT_THAT(headline(), HasSubstr("The urgent kernel has not arrived yet"));
    EXPECT_THAT(headline(), HasSubstr("Nothing is saved"));
}

}  // namespace
}  // namespace warpglass::test
