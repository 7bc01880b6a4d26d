#include <gtest/gtest.h>

#include "app/common/bundled_lessons.h"
#include "app/gui/model/tutor.h"
#include "tests/app/gui/waiting.h"

namespace warpglass::test {
namespace {

class Challenge : public testing::Test {
protected:
    Challenge() {
        tutor.open_bundled("01-start-here");
        const auto& steps = tutor.lesson().steps;
        const auto is_challenge = [](const LessonStep& step) { return step.question.kind == QuestionKind::Challenge; };
        index = static_cast<int>(std::ranges::find_if(steps, is_challenge) - steps.begin());
        tutor.go_to(index);
    }

    bool is_solved() {
        wait_while([&] { return tutor.is_busy(); });
        return tutor.attempt().value().is_solved();
    }

    Document document;
    ExtraRuns extra_runs;
    Tutor tutor{document, extra_runs};
    int index = 0;
};

TEST_F(Challenge, TheStudentsWorkOutlastsAVisitToAnotherStepButNotAReset) {
    EXPECT_FALSE(is_solved());
    document.adopt(*tutor.step().question.solution);
    tutor.go_to(index - 1);
    tutor.go_to(index);
    EXPECT_TRUE(is_solved());
    tutor.reset_step();
    EXPECT_FALSE(is_solved());
}

TEST_F(Challenge, AShownSolutionIsNotKeptAsWork) {
    tutor.show_solution();
    EXPECT_TRUE(is_solved());
    tutor.go_to(index);
    EXPECT_FALSE(is_solved());
}

}  // namespace
}  // namespace warpglass::test
