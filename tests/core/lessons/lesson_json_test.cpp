#include <gtest/gtest.h>

#include "app/common/scenario_file.h"
#include "core/scenario/json_reader.h"
#include "tests/core/lessons/lesson_support.h"

namespace warpglass::test {
namespace {

TEST(LessonJson, FormatOneOpensWhole) {
    const std::string text = data_text("format-1-lesson.warpglass");
    const ScenarioFile file = ok(parse_scenario_file(text, "lesson"));
    EXPECT_EQ(file.lesson.steps.size(), 6U);
    Json saved = Json::parse(scenario_file_text(file));
    // These were added since.
    for (Json& program : saved["programs"]) program.erase("sm");
    for (Json& step : saved["lesson"]["steps"]) step["scenario"]["settings"].erase("equalizer.busy_limit");
    saved["lesson"]["steps"][5]["question"]["solution"]["settings"].erase("equalizer.busy_limit");
    for (const char* key : {"lesson", "drafts", "programs"}) EXPECT_EQ(saved[key], Json::parse(text)[key]) << key;
}

TEST(LessonJson, FocusAndExercisesAreSaved) {
    const Lesson lesson{.steps = {step_of_lesson(11, 4), step_of_lesson(4, 6), step_of_lesson(23, 5)}};
    const std::string text = scenario_file_text({.scenario = lesson.steps[0].scenario, .lesson = lesson});
    const ScenarioFile read = ok(parse_scenario_file(text, "lesson"));
    EXPECT_TRUE(read.warnings.empty());
    const std::vector<LessonStep>& steps = read.lesson.steps;
    EXPECT_TRUE(steps[0].focus.comparison);
    EXPECT_TRUE(steps[0].focus.locks(Control::Threads));
    EXPECT_EQ(steps[1].focus, lesson.steps[1].focus);
    EXPECT_EQ(steps[2].question.inputs, lesson.steps[2].question.inputs);
    EXPECT_EQ(steps[2].question.hint, lesson.steps[2].question.hint);
}

TEST(LessonJson, AMalformedQuestionIsNamed) {
    const auto file = parse_scenario_file(R"({"format": 1, "lesson": {"steps": [{"scenario": {"launches":
        [{"bundled": "saxpy"}]}, "question": {"kind": "choice", "choices": ["a", "b"], "answer": 2}}]}})",
                                          "mine");
    ASSERT_FALSE(file);
    EXPECT_EQ(file.error().details.front(), "lesson.steps[0].question.answer");
}

}  // namespace
}  // namespace warpglass::test
