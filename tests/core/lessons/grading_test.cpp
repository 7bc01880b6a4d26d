#include <gtest/gtest.h>

#include "tests/core/lessons/lesson_support.h"

namespace warpglass::test {
namespace {

bool is_right_for(double guess, double truth) {
    Figures figures;
    figures[Measure::Occupancy] = truth;
    return is_right({.kind = QuestionKind::Number, .measure = Measure::Occupancy}, figures, guess);
}

TEST(Grading, ARoundedFigureIsRight) {
    EXPECT_TRUE(is_right_for(88, 87.5));
    EXPECT_TRUE(is_right_for(87, 87.5));
    EXPECT_TRUE(is_right_for(33, 100.0 / 3));
    EXPECT_TRUE(is_right_for(33.3, 100.0 / 3));
}

TEST(Grading, ACoarseOrNeighbouringFigureIsWrong) {
    EXPECT_FALSE(is_right_for(89, 87.5));
    EXPECT_FALSE(is_right_for(1, 1.4));
    EXPECT_FALSE(is_right_for(130, 128));
    EXPECT_FALSE(is_right_for(16.4, 16));
}

TEST(Grading, AMissingFigureMeetsNoCondition) {
    EXPECT_FALSE(holds(Condition{.measure = Measure::SplitWarps, .most = 0}, Figures{}));
}

TEST(Grading, ASpeedupIsAgainstTheComparisonWhereThereIsOne) {
    Lesson lesson = lesson_number(3);
    EXPECT_GT(figures_of_step(lesson, 2)[Measure::Speedup], 2);
    lesson.steps[2].focus.comparison = lesson.steps[2].scenario;
    EXPECT_EQ(figures_of_step(lesson, 2)[Measure::Speedup], 1);
}

}  // namespace
}  // namespace warpglass::test
