#pragma once

#include "app/common/bundled_lessons.h"
#include "core/lessons/grading.h"
#include "tests/support/support.h"

namespace warpglass::test {

inline Lesson lesson_number(int number) {
    for (const std::string& name : bundled_lesson_names()) {
        if (std::stoi(name) == number) return bundled_lesson(name);
    }
    throw std::out_of_range("no such lesson");
}

/// Both count from 1, as they do on screen.
inline LessonStep step_of_lesson(int lesson, int step) { return lesson_number(lesson).steps.at(step - 1); }

inline std::string listed(const Figures& figures) {
    std::string text;
    for (const Measure measure : every<Measure>()) {
        if (const auto& value = figures[measure]) text += fmt::format("{}={:.4g} ", measure_names[measure], *value);
    }
    return text;
}

}  // namespace warpglass::test
