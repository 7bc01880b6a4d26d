#pragma once

#include "core/lessons/lesson.h"

/// The figures of a step, and the marking of predictions.
namespace warpglass {

/// Those that its texts quote, and that its question needs.
Measures measures_in(const LessonStep& step);

/// The figures of a step as it was written. Speedup and energy are against its comparison, or else the step before.
Figures figures_of_step(const Lesson& lesson, int index, const Observer& observer = {});
Figures figures_of_step(const Lesson& lesson, int index, const Measures& wanted, const Observer& observer = {});

/// Whether a number or the index of a choice answers the question.
bool is_right(const Question& question, const Figures& figures, double guess);

bool holds(const Condition& condition, const Figures& figures);
bool holds(const std::vector<Condition>& conditions, const Figures& figures);

}  // namespace warpglass
