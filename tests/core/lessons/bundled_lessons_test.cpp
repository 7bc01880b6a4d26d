#include <gmock/gmock.h>

#include <regex>

#include "app/common/attempt_text.h"
#include "tests/core/lessons/answer_key.h"
#include "tests/core/lessons/lesson_support.h"

namespace warpglass::test {
namespace {

class EveryLesson : public testing::TestWithParam<std::string> {};

void expect_quoted_figures(const LessonStep& step, const Figures& figures) {
    const std::string text = step.text + step.question.prompt + step.question.hint + step.question.explanation;
    const std::regex placeholder(R"(\{(\w+)\})");
    for (std::sregex_iterator match(text.begin(), text.end(), placeholder); match != std::sregex_iterator(); ++match)
        EXPECT_TRUE(figures[spelled(measure_names, match->str(1)).value()]) << match->str();
}

void expect_number(const Question& question, const Figures& figures, double answer) {
    EXPECT_TRUE(is_right(question, figures, answer));
    EXPECT_FALSE(is_right(question, figures, answer - 1));
    EXPECT_FALSE(is_right(question, figures, answer + 1));
}

void expect_only_the_answer(const Question& question, const Figures& figures, const std::map<int, Condition>& wrong) {
    EXPECT_FALSE(question.conditions.empty());
    EXPECT_TRUE(holds(question.conditions, figures));
    for (int choice = 0; choice < count_of(question.choices); ++choice)
        EXPECT_EQ(wrong.contains(choice), choice != question.answer) << "choice " << choice;
    for (const auto& [choice, claim] : wrong) {
        EXPECT_TRUE(figures[claim.measure]) << "choice " << choice;
        EXPECT_FALSE(holds(claim, figures)) << "choice " << choice;
    }
}

void expect_only_the_solution(const LessonStep& step) {
    const TaskMarker marker(step);
    EXPECT_FALSE(marker.mark(step.scenario).is_solved());
    const Attempt solved = marker.mark(step.question.solution.value());
    EXPECT_TRUE(solved.is_solved()) << AttemptText::reason(solved, step.question).toStdString();
}

void expect_true_step(const Lesson& lesson, int index, const std::string& key) {
    const LessonStep& step = lesson.steps[index];
    const Question& question = step.question;
    Measures wanted = measures_in(step);
    wanted.insert(Measure::Faults);
    if (wrong_choices().contains(key)) {
        for (const auto& [choice, claim] : wrong_choices().at(key)) wanted.insert(claim.measure);
    }
    const Figures figures = figures_of_step(lesson, index, wanted);
    SCOPED_TRACE(fmt::format("{} {}: {}", key, step.title, listed(figures)));

    const bool expects_fault = std::ranges::count(question.conditions, Condition{Measure::Faults, 1}) > 0;
    if (question.kind != QuestionKind::Exercise) {
        EXPECT_EQ(figures[Measure::Faults], expects_fault ? 1 : 0);
    }
    expect_quoted_figures(step, figures);
    EXPECT_EQ(question.hint.empty(), question.kind == QuestionKind::None);
    if (question.kind == QuestionKind::Number) expect_number(question, figures, right_numbers().at(key));
    if (question.kind == QuestionKind::Choice) expect_only_the_answer(question, figures, wrong_choices().at(key));
    if (question.is_task()) expect_only_the_solution(step);
}

TEST_P(EveryLesson, RunsAndItsAnswersHold) {
    const Lesson lesson = bundled_lesson(GetParam());
    ASSERT_GE(lesson.steps.size(), 4U);
    for (int index = 0; index < count_of(lesson.steps); ++index)
        expect_true_step(lesson, index, fmt::format("{}.{}", std::stoi(GetParam()), index + 1));
}

INSTANTIATE_TEST_SUITE_P(Bundled, EveryLesson, testing::ValuesIn(bundled_lesson_names()),
                         [](const auto& each) { return folded(each.param); });

}  // namespace
}  // namespace warpglass::test
