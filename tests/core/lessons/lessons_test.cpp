#include <gmock/gmock.h>

#include <regex>

#include "app/common/bundled_lessons.h"
#include "app/common/scenario_file.h"
#include "core/lessons/grading.h"
#include "core/scenario/json_reader.h"
#include "tests/support/support.h"

namespace warpglass::test {
namespace {

class EveryLesson : public testing::TestWithParam<std::string> {};

std::string listed(const Figures& figures) {
    std::string text;
    for (const Measure measure : every<Measure>()) {
        if (figures[measure]) text += fmt::format("{}={:.4g} ", measure_names[measure], *figures[measure]);
    }
    return text;
}

void expect_quoted_figures(const std::string& text, const Figures& figures) {
    const std::regex placeholder(R"(\{(\w+)\})");
    for (std::sregex_iterator match(text.begin(), text.end(), placeholder); match != std::sregex_iterator(); ++match)
        EXPECT_TRUE(figures[spelled(measure_names, match->str(1)).value()]) << match->str();
}

TEST_P(EveryLesson, RunsAndItsAnswersHold) {
    const Lesson lesson = bundled_lesson(GetParam());
    ASSERT_GE(lesson.steps.size(), 4U);
    for (int index = 0; index < count_of(lesson.steps); ++index) {
        const LessonStep& step = lesson.steps[index];
        const Question& question = step.question;
        const Figures figures = figures_of_step(lesson, index);
        SCOPED_TRACE(step.title + ": " + listed(figures));

        const bool expects_fault = std::ranges::count(question.conditions, Condition{Measure::Faults, 1}) > 0;
        EXPECT_EQ(figures[Measure::Faults], expects_fault ? 1 : 0);
        expect_quoted_figures(step.text + question.prompt + question.explanation, figures);
        if (question.kind == QuestionKind::Number) {
            const double truth = figures[question.measure].value();
            EXPECT_TRUE(is_right(question, figures, truth));
            EXPECT_FALSE(is_right(question, figures, truth + 1));
        } else if (question.kind == QuestionKind::Choice) {
            EXPECT_TRUE(holds(question.conditions, figures));
        } else if (question.kind == QuestionKind::Challenge) {
            EXPECT_FALSE(try_challenge(step, step.scenario).is_solved);
            const Attempt solved = try_challenge(step, question.solution.value());
            EXPECT_TRUE(solved.is_solved) << listed(solved.figures);
        }
    }
}

INSTANTIATE_TEST_SUITE_P(Bundled, EveryLesson, testing::ValuesIn(bundled_lesson_names()),
                         [](const auto& each) { return folded(each.param); });

TEST(Lessons, TheThreeLimitsMatchTheTextbooksAnswers) {
    const Lesson lesson = bundled_lesson("04-three-limits");
    const std::array answers{8, 50, 2, 50, 2};
    for (int step = 0; step < count_of(answers); ++step)
        EXPECT_TRUE(is_right(lesson.steps[step].question, figures_of_step(lesson, step), answers[step])) << step;
}

TEST(Lessons, AChallengeIsNotMetOnAnotherGpu) {
    const LessonStep step = bundled_lesson("01-start-here").steps.back();
    Scenario elsewhere = step.question.solution.value();
    elsewhere.gpu = "a100";
    const Attempt attempt = try_challenge(step, elsewhere);
    EXPECT_EQ(attempt.figures[Measure::Occupancy], 100);
    EXPECT_FALSE(attempt.is_solved);
}

TEST(Lessons, FormatOneOpensWhole) {
    const std::string text = data_text("format-1-lesson.warpglass");
    const ScenarioFile file = ok(parse_scenario_file(text, "lesson"));
    EXPECT_EQ(file.lesson.steps.size(), 6U);
    const Json saved = Json::parse(scenario_file_text(file));
    for (const char* key : {"lesson", "drafts", "programs"}) EXPECT_EQ(saved[key], Json::parse(text)[key]) << key;
}

TEST(Lessons, AMalformedQuestionIsNamed) {
    const auto file = parse_scenario_file(R"({"format": 1, "lesson": {"steps": [{"scenario": {"launches":
        [{"bundled": "saxpy"}]}, "question": {"kind": "choice", "choices": ["a", "b"], "answer": 2}}]}})",
                                          "mine");
    ASSERT_FALSE(file);
    EXPECT_EQ(file.error().details.front(), "lesson.steps[0].question.answer");
}

}  // namespace

}  // namespace warpglass::test
