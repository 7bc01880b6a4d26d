#include "app/gui/model/checking.h"

#include <QCoreApplication>
#include <algorithm>

#include "core/analysis/checkers.h"

namespace warpglass {
namespace {

WarpId warp_of(const ThreadStep& step) { return {step.launch, step.block_id, step.warp()}; }

/// Which access comes second depends on the order of the warps, so the checkers watch the timed run too.
std::optional<Moment> moment_of_race(const Finding& wanted, const std::shared_ptr<const Plan>& plan,
                                     const Observer& observer) {
    const Checkers checkers;
    const auto found = [&]() -> std::optional<Moment> {
        for (const Finding& finding : checkers.findings()) {
            const bool is_same_line = finding.at.place == wanted.at.place ||
                                      (finding.other && wanted.other && finding.at.place == wanted.other->place &&
                                       finding.other->place == wanted.at.place);
            if (finding.kind == wanted.kind && is_same_line) return Moment{warp_of(finding.at), finding.cycle};
        }
        return std::nullopt;
    };
    const auto should_continue = [&](Cycle cycle) { return observer.should_continue(cycle) && !found(); };
    static_cast<void>(simulate(plan, {}, {.should_continue = should_continue, .listeners = checkers.listeners()}));
    return found();
}

std::optional<Moment> first_time_at_line(const ThreadStep& at, const std::shared_ptr<const Plan>& plan,
                                         const Observer& observer) {
    const Run run = value_or_reject(replay(plan, {.warp = warp_of(at)}, observer));
    if (!run.warp_log) return std::nullopt;
    const ptx::Kernel& kernel = *plan->launches[at.launch].kernel;
    const LaneMask lane = LaneMask{1} << (at.thread_id % warp_size);
    for (const WarpStep& step : run.warp_log->steps) {
        const bool is_there = kernel.place_of(step.pc) == at.place && kernel.code[step.pc].opcode == at.opcode;
        if (is_there && (step.lanes & lane) != 0) return Moment{warp_of(at), step.cycle};
    }
    return std::nullopt;
}

}  // namespace

void request_analysis(Batch<Analysis>& batch, const Scenario& scenario, bool checks) {
    batch.request(checks ? "checks" : "profile", {scenario}, [checks](const Scenario& asked, const Observer& observer) {
        const auto is_cancelled = [&] { return !observer.should_continue(0); };
        const Plan plan = value_or_reject(make_plan(asked));
        return value_or_reject(analyze(plan, {.checks = checks, .is_cancelled = is_cancelled}));
    });
}

Moment moment_of(const Finding& finding, const Scenario& scenario, const Observer& observer) {
    const auto plan = std::make_shared<const Plan>(value_or_reject(make_plan(scenario)));
    std::optional<Moment> moment;
    if (finding.other && finding.kind != FindingKind::Shuffle) moment = moment_of_race(finding, plan, observer);
    if (!moment) moment = first_time_at_line(finding.at, plan, observer);
    if (moment) return *moment;
    const QString sentence = QCoreApplication::translate("Checking", "That moment was not found in the timed run.");
    reject(problem(ProblemKind::Worded, sentence.toStdString()));
}

}  // namespace warpglass
