#pragma once

#include <string>
#include <vector>

#include "core/lessons/measure.h"
#include "core/lessons/viewpoint.h"

namespace warpglass {

struct Condition {
    Measure measure = Measure::Occupancy;
    std::optional<double> least;
    std::optional<double> most;

    bool operator==(const Condition&) const = default;
};

enum class QuestionKind : std::uint8_t { None, Choice, Number, Challenge, Count };
inline constexpr Spellings<QuestionKind> question_kind_names{{"none", "choice", "number", "challenge"}};

struct Question {
    QuestionKind kind = QuestionKind::None;
    std::string prompt;
    std::string explanation;  ///< Shown afterwards.

    std::vector<std::string> choices;
    int answer = 0;  ///< The right choice.

    Measure measure = Measure::Occupancy;  ///< The number to predict.
    double tolerance = 0;

    /// What a challenge must reach. For a choice, what makes its answer the right one.
    std::vector<Condition> conditions;
    std::optional<Scenario> solution;  ///< Of a challenge.

    bool is_prediction() const { return kind == QuestionKind::Choice || kind == QuestionKind::Number; }
    bool operator==(const Question&) const = default;
};

/// Its texts are simple Markdown, in which `{cycles}` and the like stand for figures of the step's run.
struct LessonStep {
    std::string title;
    std::string text;
    Scenario scenario;
    Viewpoint viewpoint;
    Question question;

    bool operator==(const LessonStep&) const = default;
};

struct Lesson {
    std::string title;
    std::vector<LessonStep> steps;

    bool operator==(const Lesson&) const = default;
};

}  // namespace warpglass
