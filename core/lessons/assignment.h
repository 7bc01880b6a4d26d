#pragma once

#include "core/lessons/task.h"

/// A lesson as homework: the copy that students get, and the marking of what they hand in.
namespace warpglass {

/// What keeps a step from being set as homework.
struct Flaw {
    enum class Kind : std::uint8_t {
        NoFigure,        ///< Its run doesn't give the number that it asks for.
        NoReference,     ///< An exercise has none, or one that changes no buffer.
        BadInput,        ///< The attempt's problem says why.
        SolutionFails,   ///< The attempt says why.
        StarterPasses,   ///< Of an exercise.
        StarterShowsIt,  ///< The reference is in the starter's file.
    };

    int step = 0;
    Kind kind = Kind::NoFigure;
    Attempt attempt;
};

enum class Mark : std::uint8_t { Right, Wrong, Unanswered };

struct StepMark {
    int step = 0;
    Mark mark = Mark::Unanswered;
    std::optional<Attempt> attempt;  ///< Of a task that is wrong.
};

struct Marks {
    bool is_other_lesson = false;   ///< Its steps can't be matched with the teacher's, so none is marked.
    std::vector<int> edited_steps;  ///< Set otherwise than in the teacher's copy, by which they are marked.
    std::vector<StepMark> steps;    ///< One for each step that has a question.

    int score() const;
};

/// A student's scenario for each task that they changed, by step.
using TaskWork = std::map<int, Scenario>;

/// The teacher's lesson, with its answers worked out.
class Assignment {
public:
    /// It runs every step that has a question, and blocks.
    explicit Assignment(Lesson lesson, const Observer& observer = {});

    const Lesson& lesson() const { return lesson_; }
    const std::vector<Flaw>& flaws() const { return flaws_; }
    /// The steps that have a question. Each is worth a point.
    std::vector<int> marked_steps() const;

    /// With no answers, explanations, solutions or hidden inputs.
    Lesson student_copy() const;
    /// Takes only the student's answers and work from what they hand in. It may be called from any thread.
    Marks mark(const Lesson& handed_in, const TaskWork& work, const Observer& observer = {}) const;

private:
    void prepare_task(int index, const Observer& observer);
    StepMark mark_prediction(int index, const Answers& answers) const;
    StepMark mark_task(int index, const TaskWork& work, const Observer& observer) const;

    Lesson lesson_;
    std::map<int, Figures> figures_;
    std::map<int, TaskMarker> markers_;
    std::set<int> solved_as_set_;  ///< Challenges that need no change.
    std::vector<Flaw> flaws_;
};

}  // namespace warpglass
