#pragma once

#include "core/lessons/lesson.h"

namespace warpglass {

/// The figures of a step as it was written. Speedup and energy are against the step before it.
Figures figures_of_step(const Lesson& lesson, int index, const Observer& observer = {});

/// Whether a number or the index of a choice answers the question.
bool is_right(const Question& question, const Figures& figures, double guess);

bool holds(const std::vector<Condition>& conditions, const Figures& figures);

struct Attempt {
    Figures figures;  ///< Speedup and energy are against the step as it was written.
    /// False on another GPU, kernel or problem size, where the goal would be a different one.
    bool keeps_the_task = false;
    bool is_solved = false;
};

Attempt try_challenge(const LessonStep& step, const Scenario& scenario, const Observer& observer = {});

}  // namespace warpglass
