#include "core/lessons/task.h"

#include <algorithm>
#include <limits>
#include <tuple>

#include "core/analysis/checkers.h"
#include "core/lessons/grading.h"
#include "core/support/text.h"

namespace warpglass {
namespace {

// An attempt counts as endless when it takes this many times the work of the step's own code, and at least so much.
constexpr std::int64_t endless_factor = 100;
constexpr std::int64_t least_endless_instructions = 2'000'000;
constexpr Cycle least_endless_cycles = 200'000;
/// Edited code may add its numbers in another order.
constexpr double challenge_tolerance = 1e-4;

/// A run with no clock, or what stopped it.
struct Trial {
    Attempt attempt;
    UntimedRun run;

    bool has_ended() const { return attempt.is_solved(); }
    Results results() const { return has_ended() ? results_of(*attempt.plan, run) : Results{}; }
};

Trial run_trial(const Scenario& scenario, const UntimedOptions& options, std::span<Listener* const> listeners = {}) {
    Trial trial;
    const Result<void> ran = attempt([&] {
        trial.attempt.plan = std::make_shared<const Plan>(value_or_reject(make_plan(scenario)));
        trial.run = value_or_reject(run_untimed(*trial.attempt.plan, options, listeners));
    });
    if (!ran) {
        trial.attempt.shortfall = Shortfall::CannotRun;
        trial.attempt.problem = ran.error();
    } else if (trial.run.fault) {
        trial.attempt.shortfall = Shortfall::Fault;
        trial.attempt.fault = trial.run.fault;
    }
    return trial;
}

Attempt judged(const Trial& trial, const Results& expected, double tolerance) {
    Attempt attempt = trial.attempt;
    if (!trial.has_ended()) return attempt;
    attempt.difference = difference_from(expected, *attempt.plan, trial.run, tolerance);
    if (attempt.difference) attempt.shortfall = Shortfall::WrongResult;
    return attempt;
}

bool has_same_code(const Scenario& one, const Scenario& other) {
    return std::ranges::equal(one.launches, other.launches, [](const Launch& a, const Launch& b) {
        return a.program->text().ptx == b.program->text().ptx;
    });
}

/// The code may be edited, which keeps the kernel's name.
bool is_same_task(const Launch& set, const Launch& tried) {
    return std::tie(set.kernel, set.threads, set.grid, set.waves, set.arguments, set.symbols) ==
           std::tie(tried.kernel, tried.threads, tried.grid, tried.waves, tried.arguments, tried.symbols);
}

bool is_same_task(const Scenario& set, const Scenario& tried) {
    const auto has_same_task = [](const Launch& a, const Launch& b) { return is_same_task(a, b); };
    return std::tie(set.gpu, set.overrides, set.core_clock, set.mem_clock, set.buffers) ==
               std::tie(tried.gpu, tried.overrides, tried.core_clock, tried.mem_clock, tried.buffers) &&
           std::tie(set.warp_formation, set.urgent_at) == std::tie(tried.warp_formation, tried.urgent_at) &&
           std::ranges::equal(set.launches, tried.launches, has_same_task);
}

bool was_moved(Control control, const Scenario& set, const Scenario& tried) {
    const auto differs = [&](auto Launch::* member) {
        return !std::ranges::equal(set.launches, tried.launches, {}, member, member);
    };
    switch (control) {
        case Control::Threads: return differs(&Launch::block);
        case Control::Registers: return differs(&Launch::regs) && has_same_code(set, tried);  // edits bring their own
        case Control::SharedMemory: return differs(&Launch::smem_what_if) || differs(&Launch::dynamic_smem);
        case Control::Knobs: return differs(&Launch::knobs);
        case Control::Compile: return differs(&Launch::build);
        case Control::Scheduler: return set.scheduler != tried.scheduler;
        case Control::Reconvergence: return set.reconvergence != tried.reconvergence;
        case Control::Preemption: return set.preemption != tried.preemption;
        case Control::Policy: return set.policy != tried.policy;
        case Control::Count: break;
    }
    return false;
}

void set_knob(Launch& launch, std::string_view name, std::string_view value) {
    const auto knob = std::ranges::find(launch.knobs, name, &Knob::name);
    if (knob == launch.knobs.end()) reject(problem(ProblemKind::UnknownSymbol, name));
    knob->value = static_cast<int>(value_or_reject(parse_integer(name, value, 0, std::numeric_limits<int>::max())));
}

}  // namespace

Scenario with_code_of(Scenario set, const Scenario& code) {
    for (int index = 0; index < std::min(count_of(set.launches), count_of(code.launches)); ++index) {
        set.launches[index].program = code.launches[index].program;
        set.launches[index].kernel = code.launches[index].kernel;
    }
    return set;
}

Scenario with_input(Scenario scenario, std::string_view input) {
    for (const std::string_view word : split(input, ' ')) {
        if (word.empty()) continue;
        const std::size_t equals = word.find('=');
        for (Launch& launch : scenario.launches) {
            if (equals == std::string_view::npos) {
                launch.threads = value_or_reject(parse_shape("inputs", word));
                launch.grid.reset();
            } else {
                set_knob(launch, word.substr(0, equals), word.substr(equals + 1));
            }
        }
    }
    return scenario;
}

TaskMarker::TaskMarker(LessonStep step, const Observer& observer)
    : step_(std::move(step)), wanted_(measures_in(step_)), cases_{case_of({}, observer)} {
    if (step_.question.kind == QuestionKind::Exercise && step_.question.solution) {
        for (const std::string& input : step_.question.inputs) cases_.push_back(case_of(input, observer));
    }
    if (!wanted_.empty()) baseline_ = figures_of(step_.scenario, wanted_, observer);
}

TaskMarker::Case TaskMarker::case_of(const std::string& input, const Observer& observer) const {
    const Question& question = step_.question;
    const bool is_exercise = question.kind == QuestionKind::Exercise;
    Scenario scenario = question.solution.value_or(step_.scenario);
    if (is_exercise) scenario = with_input(with_code_of(step_.scenario, scenario), input);
    const Trial trial = run_trial(scenario, untimed_options(scenario.max_cycles, observer));

    Case made{.input = input, .expected = question.expected, .most_instructions = least_endless_instructions};
    const bool has_own_results = question.solution && (is_exercise || !has_same_code(scenario, step_.scenario));
    if (has_own_results) made.expected = trial.results();
    if (!trial.has_ended()) return made;
    for (const UntimedLaunch& launch : trial.run.launches) {
        made.most_instructions = std::max(made.most_instructions, endless_factor * launch.instructions);
    }
    return made;
}

Attempt TaskMarker::check_exercise(const Scenario& tried, const Observer& observer) const {
    for (const Case& each : cases_) {
        const Checkers checkers;
        const UntimedOptions options = untimed_options(each.most_instructions, observer);
        const Trial trial = run_trial(with_input(tried, each.input), options, checkers.listeners());
        Attempt attempt = judged(trial, each.expected, step_.question.tolerance);
        attempt.input = each.input;
        const std::vector<Finding> findings = checkers.findings();
        if (!findings.empty() && !is_note(findings.front().kind)) attempt.finding = findings.front();
        if (attempt.is_solved() && attempt.finding) attempt.shortfall = Shortfall::Finding;
        if (!attempt.is_solved()) return attempt;
    }
    return {};
}

/// Edited code must compute what the step's own does, or what its solution does.
Attempt TaskMarker::check_challenge(const Scenario& tried, const Observer& observer) const {
    const Scenario& set = step_.scenario;
    const auto breaks_lock = [&](Control control) {
        return step_.focus.locks(control) && was_moved(control, set, tried);
    };
    if (!is_same_task(set, tried) || std::ranges::any_of(every<Control>(), breaks_lock)) return {Shortfall::OtherTask};
    if (has_same_code(set, tried)) return {};

    const UntimedOptions options = untimed_options(cases_.front().most_instructions, observer);
    const Trial trial = run_trial(tried, options);
    if (!trial.has_ended()) return trial.attempt;
    Attempt against_solution = judged(trial, expected(), challenge_tolerance);
    if (!expected().empty() && against_solution.is_solved()) return {};
    const Trial original = run_trial(with_code_of(tried, set), options);
    if (!original.has_ended()) return against_solution;
    return judged(trial, original.results(), challenge_tolerance);
}

Attempt TaskMarker::mark(const Scenario& tried, const Observer& observer) const {
    // Of an exercise only the code is the student's, so no slider helps.
    const bool is_exercise = step_.question.kind == QuestionKind::Exercise;
    Scenario scenario = is_exercise ? with_code_of(step_.scenario, tried) : tried;
    Attempt attempt = is_exercise ? check_exercise(scenario, observer) : check_challenge(scenario, observer);
    if (!attempt.is_solved()) return attempt;

    const auto own_cycles = static_cast<Cycle>(baseline_[Measure::Cycles].value_or(0));
    scenario.max_cycles = step_.scenario.max_cycles;
    if (own_cycles > 0) {
        scenario.max_cycles = std::min(scenario.max_cycles, least_endless_cycles + endless_factor * own_cycles);
    }
    Attempt measured{.figures = figures_of(scenario, wanted_, observer)};
    compare_with(baseline_, measured.figures);
    if (!holds(step_.question.conditions, measured.figures)) measured.shortfall = Shortfall::Goal;
    return measured;
}

}  // namespace warpglass
