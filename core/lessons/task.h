#pragma once

#include "core/analysis/finding.h"
#include "core/lessons/results.h"

/// The marking of challenges and coding exercises.
namespace warpglass {

/// The first thing that is wrong with an attempt.
enum class Shortfall : std::uint8_t {
    None,
    OtherTask,  ///< Another GPU, kernel or problem size, or a locked control was moved.
    CannotRun,
    Fault,
    WrongResult,
    Finding,
    Goal,
};

struct Attempt {
    Shortfall shortfall = Shortfall::None;
    Figures figures;  ///< Once the results are right. Speedup and energy are against the step as it was written.

    std::string input;                 ///< The hidden one on which it went wrong; empty for the step's own.
    std::shared_ptr<const Plan> plan;  ///< Of the run that went wrong.
    std::optional<Problem> problem;
    std::optional<Fault> fault;
    std::optional<Difference> difference;
    std::optional<Finding> finding;

    bool is_solved() const { return shortfall == Shortfall::None; }
};

/// The launches of `set`, running the kernels of `code`.
Scenario with_code_of(Scenario set, const Scenario& code);
/// The scenario at another problem size and with other knobs, as in `33x17 inner=5`. Rejects any other text.
Scenario with_input(Scenario scenario, std::string_view input);

/// Works out once what a step's task asks for, and then marks any number of attempts, from any thread.
class TaskMarker {
public:
    /// Rejects a hidden input that is malformed.
    explicit TaskMarker(LessonStep step, const Observer& observer = {});

    Attempt mark(const Scenario& tried, const Observer& observer = {}) const;
    /// What the solution computes on the step's own input. Empty when there is none that runs.
    const Results& expected() const { return cases_.front().expected; }

private:
    struct Case {
        std::string input;
        Results expected;
        std::int64_t most_instructions = 0;
    };

    Case case_of(const std::string& input, const Observer& observer) const;
    Attempt check_exercise(const Scenario& tried, const Observer& observer) const;
    Attempt check_challenge(const Scenario& tried, const Observer& observer) const;

    LessonStep step_;
    Measures wanted_;
    std::vector<Case> cases_;  ///< The step's own input comes first.
    Figures baseline_;
};

}  // namespace warpglass
