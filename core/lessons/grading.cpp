#include "core/lessons/grading.h"

#include <algorithm>
#include <cmath>

#include "core/support/text.h"

namespace warpglass {
namespace {

/// A figure is shown to one decimal, and what is shown must count as right.
constexpr double rounding = 0.0501;
constexpr double float_error = 1e-9;

bool uses(const LessonStep& step, Measure measure) {
    const Question& question = step.question;
    return (question.kind == QuestionKind::Number && question.measure == measure) ||
           std::ranges::count(question.conditions, measure, &Condition::measure) > 0 ||
           contains(step.text + question.prompt + question.explanation, fmt::format("{{{}}}", measure_names[measure]));
}

bool needs_baseline(const LessonStep& step) { return uses(step, Measure::Speedup) || uses(step, Measure::Energy); }

/// The code may be edited, which keeps the kernel's name.
bool is_same_task(const Launch& set, const Launch& tried) {
    return std::tie(set.kernel, set.threads, set.grid, set.waves, set.arguments) ==
           std::tie(tried.kernel, tried.threads, tried.grid, tried.waves, tried.arguments);
}

}  // namespace

Figures figures_of_step(const Lesson& lesson, int index, const Observer& observer) {
    const LessonStep& step = lesson.steps[index];
    const bool compares = index > 0 && needs_baseline(step);
    return figures_of(step.scenario, compares ? &lesson.steps[index - 1].scenario : nullptr, observer);
}

bool is_right(const Question& question, const Figures& figures, double guess) {
    if (question.kind == QuestionKind::Choice) return guess == question.answer;
    const std::optional<double>& truth = figures[question.measure];
    return truth && std::abs(guess - *truth) <= question.tolerance + rounding;
}

bool holds(const std::vector<Condition>& conditions, const Figures& figures) {
    return std::ranges::all_of(conditions, [&](const Condition& condition) {
        const std::optional<double>& value = figures[condition.measure];
        // 66.7% is a goal that two thirds must meet.
        const double slack = condition.measure == Measure::Occupancy ? rounding : float_error;
        return value && *value + slack >= condition.least.value_or(*value) &&
               *value - slack <= condition.most.value_or(*value);
    });
}

Attempt try_challenge(const LessonStep& step, const Scenario& scenario, const Observer& observer) {
    const Scenario& set = step.scenario;
    Attempt attempt{figures_of(scenario, needs_baseline(step) ? &set : nullptr, observer)};
    attempt.keeps_the_task = std::tie(set.gpu, set.overrides, set.core_clock, set.mem_clock) ==
                                 std::tie(scenario.gpu, scenario.overrides, scenario.core_clock, scenario.mem_clock) &&
                             std::ranges::equal(set.launches, scenario.launches, is_same_task);
    attempt.is_solved = attempt.keeps_the_task && holds(step.question.conditions, attempt.figures);
    return attempt;
}

}  // namespace warpglass
