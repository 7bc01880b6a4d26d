#pragma once

#include <map>
#include <set>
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

/// The buffers that a run changed, by their place among its buffers.
using Results = std::map<std::string, SharedBuffer>;

enum class QuestionKind : std::uint8_t { None, Choice, Number, Challenge, Exercise, Count };
inline constexpr auto question_kind_names = spellings<QuestionKind>({{QuestionKind::None, "none"},
                                                                     {QuestionKind::Choice, "choice"},
                                                                     {QuestionKind::Number, "number"},
                                                                     {QuestionKind::Challenge, "challenge"},
                                                                     {QuestionKind::Exercise, "exercise"}});

inline constexpr int most_hidden_inputs = 32;

struct Question {
    QuestionKind kind = QuestionKind::None;
    std::string prompt;
    std::string hint;         ///< Shown after a wrong answer, or on request.
    std::string explanation;  ///< Shown afterwards.

    std::vector<std::string> choices;
    int answer = 0;  ///< The right choice.

    Measure measure = Measure::Occupancy;  ///< The number to predict.
    double tolerance = 0;                  ///< Of that number; for an exercise, of each result, as a share of it.

    /// What a challenge or an exercise must reach. For a choice, what makes its answer the right one.
    std::vector<Condition> conditions;
    std::optional<Scenario> solution;  ///< Of an exercise, only the code counts: it is the reference.
    std::vector<std::string> inputs;   ///< An exercise's hidden ones: a problem size and knobs, as `33x17 inner=5`.
    Results expected;                  ///< In a student copy, what the solution would have computed.

    bool is_prediction() const { return kind == QuestionKind::Choice || kind == QuestionKind::Number; }
    /// Whether it is answered by changing the scenario.
    bool is_task() const { return kind == QuestionKind::Challenge || kind == QuestionKind::Exercise; }
    bool operator==(const Question&) const = default;
};

enum class Control : std::uint8_t {
    Threads,
    Registers,
    SharedMemory,
    Knobs,
    Scheduler,
    Compile,
    Reconvergence,
    Preemption,
    Policy,
    Count
};
inline constexpr auto control_names = spellings<Control>({{Control::Threads, "threads"},
                                                          {Control::Registers, "registers"},
                                                          {Control::SharedMemory, "shared-memory"},
                                                          {Control::Knobs, "knobs"},
                                                          {Control::Scheduler, "scheduler"},
                                                          {Control::Compile, "compile"},
                                                          {Control::Reconvergence, "reconvergence"},
                                                          {Control::Preemption, "preemption"},
                                                          {Control::Policy, "policy"}});

/// How a step directs the eye. Panes go by the keys of their cards.
struct Focus {
    std::set<std::string> hidden_panes;
    std::string pointed_pane;
    std::optional<std::set<Control>> controls;  ///< Those that the step speaks of. If set, the rest are locked.
    std::optional<Scenario> comparison;         ///< Pinned beside the step's own run.

    bool locks(Control control) const { return controls && !controls->contains(control); }
    bool operator==(const Focus&) const = default;
};

/// Its texts are simple Markdown, in which `{cycles}` and the like stand for figures of the step's run.
struct LessonStep {
    std::string title;
    std::string text;
    Scenario scenario;
    Viewpoint viewpoint;
    Question question;
    Focus focus;

    bool operator==(const LessonStep&) const = default;
};

/// A student's number, or the index of their choice, by step.
using Answers = std::map<int, double>;

struct Lesson {
    std::string title;
    std::vector<LessonStep> steps;
    bool is_student_copy = false;  ///< It has no answer key, so predictions are noted for the teacher to mark.
    Answers answers;

    bool operator==(const Lesson&) const = default;
};

}  // namespace warpglass
