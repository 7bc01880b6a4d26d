#include "core/lessons/task.h"

#include <gmock/gmock.h>

#include "app/common/attempt_text.h"
#include "tests/core/lessons/lesson_support.h"

namespace warpglass::test {
namespace {

struct ExerciseCase {
    int lesson = 0;
    int step = 0;
    const char* empty = "";
    const char* mistake = "";
    Shortfall shortfall = Shortfall::None;  ///< Of the mistake.
    const char* input = "";                 ///< The hidden one that exposes it.
};

const std::vector<ExerciseCase> exercise_cases{
    {20, 4, "empty_buffer", "reverse_waits_too_early", Shortfall::WrongResult},
    {21, 4, "empty_unary", "columns_skips_a_row", Shortfall::WrongResult},
    {22, 1, "empty_binary", "add_unchecked", Shortfall::Fault, "1"},
    {22, 1, "empty_binary", "add_endless", Shortfall::Fault},
    {22, 2, "empty_unary", "steps_forgets_the_last", Shortfall::WrongResult},
    {22, 3, "empty_data", "twice_steps_by_a_block", Shortfall::WrongResult},
    {22, 4, "empty_image", "mirror_only_square", Shortfall::WrongResult, "33x17"},
    {23, 1, "empty_binary", "blend_skips_half", Shortfall::WrongResult},
    {23, 2, "empty_unary", "smooth_without_halo", Shortfall::WrongResult},
    {23, 3, "empty_image", "flip_scatters_the_loads", Shortfall::Goal},
    {23, 4, "empty_image", "flip_padded_by_two", Shortfall::Goal},
    {23, 5, "empty_product", "product_of_whole_tiles", Shortfall::Fault, "17x19 inner=21"},
    {24, 1, "empty_unary", "tally_never_cleared", Shortfall::Finding},
    {24, 2, "empty_unary", "total_without_atomic", Shortfall::Finding},
    {24, 3, "empty_unary", "peaks_stops_early", Shortfall::WrongResult},
    {24, 4, "empty_unary", "prefix_waits_only_for_its_warp", Shortfall::WrongResult},
};

Scenario running(const std::shared_ptr<const Program>& program, const std::string& kernel, const LessonStep& step) {
    return with_code_of(step.scenario, {.launches = {{.program = program, .kernel = kernel}}});
}

void expect_both_fail(const std::shared_ptr<const Program>& program, const ExerciseCase& each) {
    const LessonStep step = step_of_lesson(each.lesson, each.step);
    const TaskMarker marker(step);
    EXPECT_EQ(marker.mark(running(program, each.empty, step)).shortfall, Shortfall::WrongResult) << step.title;
    const Attempt attempt = marker.mark(running(program, each.mistake, step));
    SCOPED_TRACE(each.mistake + (": " + AttemptText::reason(attempt, step.question).toStdString()));
    EXPECT_EQ(attempt.shortfall, each.shortfall);
    EXPECT_EQ(attempt.input, each.input);
}

// The test of every lesson shows that each reference passes, and that each starter fails.
TEST(Task, EmptyKernelsAndTypicalMistakesFail) {
    const auto program = cuda_program(data_text("exercise-attempts.cu"));
    for (const ExerciseCase& each : exercise_cases) expect_both_fail(program, each);

    // A challenge's kernel keeps its name when it is edited.
    const LessonStep challenge = step_of_lesson(9, 5);
    const std::string name = challenge.scenario.launches[0].kernel;
    const auto edited_to = [&](const std::string& kernel) {
        return running(ptx_program(replaced(program->ptx(Build::AsWritten), kernel, name)), name, challenge);
    };
    const TaskMarker marker(challenge);
    EXPECT_EQ(marker.mark(edited_to("empty_data")).shortfall, Shortfall::WrongResult);
    EXPECT_TRUE(marker.mark(edited_to("odd_even_by_formula")).is_solved());
}

TEST(Task, AWrongResultNamesItsCells) {
    const LessonStep step = step_of_lesson(22, 3);
    const Attempt attempt = TaskMarker(step).mark(step.scenario);
    const Difference difference = attempt.difference.value();
    EXPECT_EQ(difference.wrong_cells, 1000 - 256);
    EXPECT_EQ(difference.first.front().index, 256);
    EXPECT_THAT(AttemptText::wrong_cells(attempt).front().toStdString(), testing::StartsWith("data[256] is 1."));
}

TEST(Task, NoSliderHelpsInAnExercise) {
    const LessonStep step = step_of_lesson(22, 3);
    Scenario wider = step.scenario;
    wider.launches[0].grid = Dim3{64};
    EXPECT_EQ(TaskMarker(step).mark(wider).shortfall, Shortfall::WrongResult);
}

TEST(Task, AChallengeIsNotMetOnAnotherGpuOrWithALockedSlider) {
    const LessonStep step = step_of_lesson(4, 6);
    const TaskMarker marker(step);
    Scenario elsewhere = step.question.solution.value();
    elsewhere.gpu = "a100";
    EXPECT_EQ(marker.mark(elsewhere).shortfall, Shortfall::OtherTask);
    Scenario resized = step.question.solution.value();
    resized.launches[0].block = {512};
    EXPECT_EQ(marker.mark(resized).shortfall, Shortfall::OtherTask);
}

}  // namespace
}  // namespace warpglass::test
