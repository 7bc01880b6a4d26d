#include "core/lessons/grading.h"

#include <algorithm>
#include <cmath>

#include "core/support/text.h"

namespace warpglass {
namespace {

/// A figure is shown to one decimal, and what is shown must count as right.
constexpr double rounding = 0.0501;
constexpr double float_error = 1e-9;

/// 88 is a fair answer for 87.5, but 1 is none for 1.4.
bool is_fair_rounding(double guess, double truth) {
    constexpr double two_digits = 10;
    return guess == std::round(guess) && truth >= two_digits && std::abs(guess - truth) <= 0.5 + float_error;
}

}  // namespace

Measures measures_in(const LessonStep& step) {
    const Question& question = step.question;
    const std::string texts = step.text + question.prompt + question.hint + question.explanation;
    Measures measures;
    for (const Measure measure : every<Measure>()) {
        if (contains(texts, fmt::format("{{{}}}", measure_names[measure]))) measures.insert(measure);
    }
    for (const Condition& condition : question.conditions) measures.insert(condition.measure);
    if (question.kind == QuestionKind::Number) measures.insert(question.measure);
    return measures;
}

Figures figures_of_step(const Lesson& lesson, int index, const Observer& observer) {
    return figures_of_step(lesson, index, measures_in(lesson.steps[index]), observer);
}

Figures figures_of_step(const Lesson& lesson, int index, const Measures& wanted, const Observer& observer) {
    const LessonStep& step = lesson.steps[index];
    Figures figures = figures_of(step.scenario, wanted, observer);
    if (!needs_baseline(wanted)) return figures;
    if (step.focus.comparison) {
        compare_with(figures_of(*step.focus.comparison, {Measure::TimeUs}, observer), figures);
    } else if (index > 0) {
        compare_with(figures_of(lesson.steps[index - 1].scenario, {Measure::TimeUs}, observer), figures);
    }
    return figures;
}

bool is_right(const Question& question, const Figures& figures, double guess) {
    if (question.kind == QuestionKind::Choice) return guess == question.answer;
    const std::optional<double>& truth = figures[question.measure];
    if (!truth) return false;
    return std::abs(guess - *truth) <= question.tolerance + rounding || is_fair_rounding(guess, *truth);
}

bool holds(const Condition& condition, const Figures& figures) {
    const std::optional<double>& value = figures[condition.measure];
    if (!value) return false;
    // 66.7% is a goal that two thirds must meet.
    const double slack = condition.measure == Measure::Occupancy ? rounding : float_error;
    return *value + slack >= condition.least.value_or(*value) && *value - slack <= condition.most.value_or(*value);
}

bool holds(const std::vector<Condition>& conditions, const Figures& figures) {
    return std::ranges::all_of(conditions, [&](const Condition& condition) { return holds(condition, figures); });
}

}  // namespace warpglass
