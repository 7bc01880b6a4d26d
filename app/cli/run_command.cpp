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
#include "core/analysis/checkers.h"
#include "core/driver/parallel.h"
#include "core/simulation/simulate.h"
#include "core/support/limits.h"

namespace warpglass::cli {
namespace {

constexpr int most_threads = 1024;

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

/// Stops at Ctrl+C, with the run as far as it got.
RunReport run_in_full(const std::shared_ptr<const Plan>& plan, bool checks, int threads) {
    const Interruption interruption;
    Progress progress("Running", "--estimate answers in seconds, and Ctrl+C prints what has run.");
    const Checkers checkers;
    AccessProfile profile;
    Observer observer{.should_continue = [](Cycle) { return !Interruption::was_asked(); },
                      .report_progress = [&](double share_done) { progress.report(share_done); },
                      .keeps_stopped_run = true,
                      .threads = threads};
    if (checks) observer.listeners = checkers.listeners();
    observer.listeners.push_back(&profile);

    RunReport report{.run = value_or_reject(simulate(plan, {}, observer))};
    if (checks) report.findings = checkers.findings();
    for (int index = 0; index < count_of(plan->launches); ++index)
        report.line_costs.push_back(profile.by_line(index, *plan->launches[index].kernel));
    return report;
}

int remark_on_the_end(const RunReport& report) {
    const Run& run = report.run;
    const Scenario& scenario = run.plan->scenario;
    if (report.output().size() >= limits::output_bytes)
        remark(QString("printf output was cut off at its limit of %1 bytes.").arg(limits::output_bytes));
    if (report.is_interrupted()) {
        remark(QString("Interrupted, with %1 of %2 blocks started. The figures are of that part alone.")
                   .arg(grouped(blocks_started(run, run.cycles)), grouped(total_blocks(*run.plan))));
        return exit_interrupted;
    }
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
    // Most blocks of an estimate never run, so it has no results to print or check.
    for (const char* flag : {"--dump", "--check"}) {
        if (options.has("--estimate") && options.has(flag))
            reject(problem(ProblemKind::Contradiction, "--estimate", flag));
    }
    const ScenarioFile file = scenario_from(options, Build::AsWritten);
    const auto plan = std::make_shared<const Plan>(value_or_reject(make_plan(file.scenario)));
    if (plan->obstacle) reject(*plan->obstacle);
    if (plan->scenario.has_stand_in()) reject(problem(ProblemKind::NotTimed));
    const std::vector<std::size_t> dumps = buffers_to_dump(options, *plan);
    if (const auto path = options.text("--save")) save_scenario(qt(*path), file);

    if (options.has("--estimate")) return show_estimate(*plan, options.json);
    const std::optional<int> jobs = options.count("--jobs", 1, most_threads);
    const int threads = jobs ? *jobs : core_count();
    RunReport report = run_in_full(plan, options.has("--check"), threads);
    if (!report.is_interrupted()) report.dumps = dumps;
    if (options.json) {
        print_json(run_json(report));
    } else {
        print_run(report);
    }
    return remark_on_the_end(report);
}

}  // namespace warpglass::cli
