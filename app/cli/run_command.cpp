#include <algorithm>

#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "app/cli/progress.h"
#include "app/cli/run_report.h"
#include "app/cli/save.h"
#include "app/cli/scenario_flags.h"
#include "app/common/made_up_text.h"
#include "app/common/messages.h"
#include "app/common/qt_text.h"
#include "core/simulation/simulate.h"
#include "core/support/limits.h"

namespace warpglass::cli {
namespace {

/// The first launch's buffers that `--dump` asks for, by their place in that launch's list.
std::vector<std::size_t> buffers_to_dump(const Options& options, const Plan& plan) {
    const std::vector<PlannedBuffer>& buffers = plan.launches.front().arguments.buffers;
    std::vector<std::size_t> chosen;
    for (const std::string& text : options.all("--dump")) {
        const auto parameter = value_or_reject(parse_integer("--dump", text, 0, 1 << 20));
        const auto buffer = std::ranges::find(buffers, parameter, &PlannedBuffer::parameter);
        if (buffer == buffers.end()) reject(problem(ProblemKind::NotABuffer, parameter));
        chosen.push_back(buffer - buffers.begin());
    }
    return chosen;
}

/// The listeners need a run of their own, with no clock.
void add_analysis(RunReport& report, bool checks) {
    const Run& run = report.run;
    const bool profiles = !run.fault;
    if (!checks && !profiles) return;
    const Progress progress(checks ? "Checking" : "Profiling");
    Plan plan = *run.plan;
    // Blocks run one after another there, so one that waits for another must not spin for ever.
    constexpr int leeway = 4;
    plan.scenario.max_cycles = leeway * (run.cycles + 1);
    const Analysis analysis = value_or_reject(analyze(plan, {.checks = checks, .profiles = profiles}));
    if (checks) report.findings = analysis.findings;
    if (profiles && !analysis.fault) report.line_costs = analysis.line_costs;
    if (checks && analysis.fault && !run.fault)
        remark("The checkers stopped early, in another order of blocks. " + Messages::of(*analysis.fault, plan));
}

int remark_on_the_end(const RunReport& report) {
    const Run& run = report.run;
    const Scenario& scenario = run.plan->scenario;
    if (report.output().size() >= limits::output_bytes)
        remark(QString("printf output was cut off at its limit of %1 bytes.").arg(limits::output_bytes));
    if (run.fault) {
        remark(Messages::of(*run.fault, *run.plan));
        const MadeUp& made_up = scenario.launches[run.fault->launch].made_up;
        if (made_up.any()) remark("The fault may come from what was made up: " + MadeUpText::parts(made_up) + '.');
        return exit_kernel_fault;
    }
    const auto was_enlarged = [](const Launch& launch) { return launch.made_up.enlarged; };
    if (std::ranges::any_of(scenario.launches, was_enlarged)) remark(MadeUpText::no_fault(scenario));
    return exit_answer;
}

}  // namespace

int show_run(const Options& options) {
    const ScenarioFile file = scenario_from(options, Build::AsWritten);
    const auto plan = std::make_shared<const Plan>(value_or_reject(make_plan(file.scenario)));
    if (plan->obstacle) reject(*plan->obstacle);
    if (plan->scenario.has_stand_in()) reject(problem(ProblemKind::NotTimed));
    RunReport report{.dumps = buffers_to_dump(options, *plan)};
    if (const auto path = options.text("--save")) save_scenario(qt(*path), file);

    report.run = value_or_reject(simulate(plan));
    add_analysis(report, options.has("--check"));
    if (options.json) {
        print_json(run_json(report));
    } else {
        print_run(report);
    }
    return remark_on_the_end(report);
}

}  // namespace warpglass::cli
