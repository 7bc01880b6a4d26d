#include "core/lessons/assignment.h"

#include <algorithm>

#include "core/lessons/grading.h"
#include "core/scenario/scenario_json.h"

namespace warpglass {
namespace {

/// Scenarios from two files hold different objects for the same program.
bool reads_the_same(const Scenario& one, const Scenario& other) {
    Programs programs;
    const Json first = scenario_json(one, programs);
    return first == scenario_json(other, programs);
}

bool is_set_alike(const LessonStep& set, const LessonStep& handed_in) {
    const bool has_same_goal = !set.question.is_task() || set.question.conditions == handed_in.question.conditions;
    return has_same_goal && set.question.choices == handed_in.question.choices &&
           reads_the_same(set.scenario, handed_in.scenario);
}

bool has_same_outline(const Lesson& one, const Lesson& other) {
    const auto kind_of = [](const LessonStep& step) { return step.question.kind; };
    return std::ranges::equal(one.steps, other.steps, {}, kind_of, kind_of);
}

bool shares_source(const Scenario& one, const Scenario& other) {
    return one.launches.front().program->text().ptx == other.launches.front().program->text().ptx;
}

}  // namespace

int Marks::score() const { return static_cast<int>(std::ranges::count(steps, Mark::Right, &StepMark::mark)); }

Assignment::Assignment(Lesson lesson, const Observer& observer) : lesson_(std::move(lesson)) {
    for (const int index : marked_steps()) {
        const Question& question = lesson_.steps[index].question;
        if (question.is_task()) prepare_task(index, observer);
        if (question.kind != QuestionKind::Number) continue;
        figures_[index] = figures_of_step(lesson_, index, {question.measure}, observer);
        if (!figures_[index][question.measure]) flaws_.push_back({index, Flaw::Kind::NoFigure});
    }
}

void Assignment::prepare_task(int index, const Observer& observer) {
    const LessonStep& step = lesson_.steps[index];
    Result<TaskMarker> made = attempt([&] { return TaskMarker(step, observer); });
    if (!made) {
        flaws_.push_back({index, Flaw::Kind::BadInput, {.shortfall = Shortfall::CannotRun, .problem = made.error()}});
        return;
    }
    const TaskMarker& marker = markers_.emplace(index, std::move(*made)).first->second;
    const std::optional<Scenario>& solution = step.question.solution;
    const Attempt solved = solution ? marker.mark(*solution, observer) : Attempt{};
    const bool starter_passes = marker.mark(step.scenario, observer).is_solved();
    if (!solved.is_solved()) {
        flaws_.push_back({index, Flaw::Kind::SolutionFails, solved});
    } else if (step.question.kind == QuestionKind::Challenge) {
        if (starter_passes) solved_as_set_.insert(index);
    } else if (!solution || marker.expected().empty()) {
        flaws_.push_back({index, Flaw::Kind::NoReference});
    } else if (starter_passes) {
        flaws_.push_back({index, Flaw::Kind::StarterPasses});
    } else if (shares_source(step.scenario, *solution)) {
        flaws_.push_back({index, Flaw::Kind::StarterShowsIt});
    }
}

std::vector<int> Assignment::marked_steps() const {
    std::vector<int> steps;
    for (int index = 0; index < count_of(lesson_.steps); ++index) {
        if (lesson_.steps[index].question.kind != QuestionKind::None) steps.push_back(index);
    }
    return steps;
}

Lesson Assignment::student_copy() const {
    Lesson copy{.title = lesson_.title, .steps = lesson_.steps, .is_student_copy = true};
    for (int index = 0; index < count_of(copy.steps); ++index) {
        LessonStep& step = copy.steps[index];
        const Question& set = lesson_.steps[index].question;
        // It is built up from nothing, so that a field that is added later stays with the teacher.
        step.question = {.kind = set.kind};
        if (set.kind == QuestionKind::None) continue;
        step.question.prompt = set.prompt;
        step.question.hint = set.hint;
        if (set.kind == QuestionKind::Choice) step.question.choices = set.choices;
        if (!markers_.contains(index)) continue;
        step.question.conditions = set.conditions;
        step.question.tolerance = set.tolerance;
        step.question.expected = markers_.at(index).expected();
        std::optional<Scenario>& comparison = step.focus.comparison;
        if (comparison && markers_.at(index).mark(*comparison).is_solved()) comparison.reset();
    }
    return copy;
}

StepMark Assignment::mark_prediction(int index, const Answers& answers) const {
    if (!answers.contains(index)) return {index, Mark::Unanswered};
    const Figures figures = figures_.contains(index) ? figures_.at(index) : Figures{};
    return {index, is_right(lesson_.steps[index].question, figures, answers.at(index)) ? Mark::Right : Mark::Wrong};
}

StepMark Assignment::mark_task(int index, const TaskWork& work, const Observer& observer) const {
    if (!work.contains(index) || !markers_.contains(index)) {
        return {index, solved_as_set_.contains(index) ? Mark::Right : Mark::Unanswered};
    }
    const Result<Attempt> tried = attempt_anything([&] { return markers_.at(index).mark(work.at(index), observer); });
    if (!tried) return {index, Mark::Wrong, Attempt{.shortfall = Shortfall::CannotRun, .problem = tried.error()}};
    if (tried->is_solved()) return {index, Mark::Right};
    return {index, Mark::Wrong, *tried};
}

Marks Assignment::mark(const Lesson& handed_in, const TaskWork& work, const Observer& observer) const {
    if (!has_same_outline(lesson_, handed_in)) return {.is_other_lesson = true};
    Marks marks;
    for (const int index : marked_steps()) {
        const LessonStep& step = lesson_.steps[index];
        if (!is_set_alike(step, handed_in.steps[index])) marks.edited_steps.push_back(index);
        marks.steps.push_back(step.question.is_task() ? mark_task(index, work, observer)
                                                      : mark_prediction(index, handed_in.answers));
    }
    return marks;
}

}  // namespace warpglass
