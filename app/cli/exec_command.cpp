#include <QFileInfo>
#include <algorithm>
#include <optional>

#include "app/cli/commands.h"
#include "app/cli/findings.h"
#include "app/cli/output.h"
#include "app/cli/progress.h"
#include "app/cli/save.h"
#include "app/cli/scenario_flags.h"
#include "app/common/finding_text.h"
#include "app/common/kernel_names.h"
#include "app/common/messages.h"
#include "app/common/qt_text.h"
#include "app/toolchain/program_run_text.h"
#include "core/scenario/plan.h"

namespace warpglass::cli {
namespace {

constexpr int most_errors_shown = 8;
constexpr int most_rows_shown = 20;

ExecRequest request_from(const Options& options) {
    ExecRequest request{.checks = !options.has("--no-check"),
                        .times_launches = options.json || options.has("--time"),
                        .keeps_launches = options.has("--save"),
                        .shares_input = true,
                        .shares_output = !options.json,
                        .shares_errors = true};
    apply_chip_flags(options, request.chip);
    if (const auto build = options.text("--compile"))
        request.build = value_or_reject(parse_choice("--compile", *build, build_names));
    const Architecture arch = value_or_reject(gpu_of(request.chip)).arch;
    for (const std::string& path : options.all("FILE"))
        request.files.push_back(compile_request(options, qt(path), input_text(options, qt(path)), arch));
    for (const std::string& argument : options.program_arguments) request.arguments << qt(argument);
    return request;
}

ExecResult run_showing_progress(const ExecRequest& request) {
    const Interruption interruption;
    std::optional<Progress> progress(std::in_place, "Compiling");
    ExecObserver observer{.is_cancelled = Interruption::was_asked, .started = [&] { progress.reset(); }};
    observer.event = [&](const ProgramEvent& event) {
        const auto* running = std::get_if<ProgramProgress>(&event);
        if (running == nullptr) {
            progress.reset();
            return;
        }
        const QString way_out = request.checks ? "--no-check is faster, and uses every core." : "";
        if (!progress) progress.emplace("Running " + qt(short_name(running->kernel)), way_out);
        progress->report(running->share);
    };
    return execute(request, observer);
}

void report_build_failure(const ExecResult& result) {
    if (result.errors.empty()) reject(*result.problem);
    for (int i = 0; i < std::min(count_of(result.errors), most_errors_shown); ++i)
        remark(Messages::place(result.errors[i].place) + ": error: " + result.errors[i].text);
    const QString& first = result.errors.front().text;
    if (first.contains("'cu") || first.contains("file not found"))
        remark("If that is a part of the CUDA toolkit, Warpglass lacks it. docs/programs.md lists what it has.");
}

std::optional<Launch> launch_with(const Finding& finding, const ExecResult& result) {
    if (finding.at.launch < 0 || finding.at.launch >= count_of(result.launches)) return std::nullopt;
    return launch_of(result.launches[finding.at.launch], result);
}

Json program_launch_json(const ProgramLaunch& launch, const ExecResult& result, const Scenario& chip) {
    Json json{{"kernel", demangled(launch.kernel)},
              {"file", launch.place.file},
              {"line", launch.place.line},
              {"grid", shape_text(launch.grid)},
              {"block", shape_text(launch.block)},
              {"dyn_smem", launch.dynamic_smem},
              {"stream", launch.stream},
              {"blocks_per_sm", launch.blocks_per_sm},
              {"occupancy", launch.occupancy},
              {"warp_instructions", launch.warp_instructions},
              {"time_us", or_null(launch.time_us)},
              {"estimated", launch.is_estimated},
              {"made_up", false}};
    if (launch.fault || launch.refusal) json["error"] = ProgramRunText::trouble(launch, result, chip).toStdString();
    return json;
}

Json result_json(const ExecResult& result, const Scenario& chip) {
    Json json{{"gpu", value_or_reject(gpu_of(chip)).id},
              {"output", result.output.toStdString()},
              {"exit_status", result.exit_status},
              {"launches", Json::array()},
              {"findings", Json::array()}};
    if (result.is_output_cut) json["output_cut"] = true;
    for (const ProgramLaunch& launch : result.launches)
        json["launches"].push_back(program_launch_json(launch, result, chip));
    for (const Finding& finding : result.findings) {
        const std::optional<Launch> launch = launch_with(finding, result);
        json["findings"].push_back(finding_json(finding, launch ? &*launch : nullptr));
    }
    for (const HostFinding& finding : result.host_findings) {
        Json entry{{"kind", kind_name(finding.mistake)},
                   {"note", false},
                   {"file", finding.place.file},
                   {"line", finding.place.line},
                   {"message", ProgramRunText::account(finding).toStdString()}};
        if (finding.other.line > 0) entry["other"] = {{"file", finding.other.file}, {"line", finding.other.line}};
        json["findings"].push_back(std::move(entry));
    }
    return json;
}

/// Launches of one kernel and one shape share a row.
void remark_on_launches(const ExecResult& result) {
    std::vector<std::vector<const ProgramLaunch*>> rows;
    for (const ProgramLaunch& launch : result.launches) {
        if (launch.refusal) continue;
        const auto row = std::ranges::find_if(rows, [&](const auto& each) {
            return each.front()->kernel == launch.kernel && each.front()->grid == launch.grid &&
                   each.front()->block == launch.block;
        });
        if (row == rows.end()) {
            rows.push_back({&launch});
        } else {
            row->push_back(&launch);
        }
    }
    for (int i = 0; i < std::min(count_of(rows), most_rows_shown); ++i) {
        const ProgramLaunch& last = *rows[i].back();
        QString line = qt(fmt::format("  {}<<<{}, {}>>>: occupancy {:.0f}%", short_name(last.kernel),
                                      shape_text(last.grid), shape_text(last.block), 100 * last.occupancy));
        if (last.time_us) line += qt(fmt::format(", {:.1f} us", *last.time_us));
        if (last.time_us && last.is_estimated) line += " (estimated)";
        if (rows[i].size() > 1) line += QString(", launched %1 times").arg(rows[i].size());
        remark(line);
    }
    if (count_of(rows) > most_rows_shown) remark(QString("  and %1 more").arg(count_of(rows) - most_rows_shown));
}

int count_findings(const ExecResult& result) {
    const auto notes =
        std::ranges::count_if(result.findings, [](const Finding& finding) { return is_note(finding.kind); });
    return count_of(result.findings) - static_cast<int>(notes) + count_of(result.host_findings);
}

void remark_on_run(const ExecResult& result, const ExecRequest& request) {
    QString checked = "Checks were off.";
    if (request.checks) checked = QString("Findings: %1.").arg(count_findings(result));
    remark(QString("\nRan on a model of: %1. Launches: %2. Copies: %3. %4")
               .arg(qt(value_or_reject(gpu_of(request.chip)).name), QString::number(result.launches.size()),
                    QString::number(result.copies.size()), checked));
    if (count_of(result.launches) + count_of(result.copies) >= most_program_steps)
        remark(QString("Only the first %1 launches and copies are counted.").arg(most_program_steps));
    remark_on_launches(result);
    for (const Finding& finding : result.findings) {
        const std::optional<Launch> launch = launch_with(finding, result);
        remark(FindingText::of(finding, launch ? &*launch : nullptr));
    }
    for (const HostFinding& finding : result.host_findings) remark(ProgramRunText::of(finding));
}

/// The one that --launch names, else the first with a fault or a finding, else the one that did the most work.
const ProgramLaunch& launch_to_save(const Options& options, const ExecResult& result) {
    const std::vector<ProgramLaunch>& launches = result.launches;
    if (launches.empty())
        reject(problem(ProblemKind::Worded, "Nothing was saved, since the program launched no kernel."));
    if (const auto number = options.count("--launch", 0, count_of(launches) - 1)) return launches[*number];
    const auto faulty =
        std::ranges::find_if(launches, [](const ProgramLaunch& launch) { return launch.fault.has_value(); });
    if (faulty != launches.end()) return *faulty;
    for (const Finding& finding : result.findings) {
        if (!is_note(finding.kind) && launch_with(finding, result)) return launches[finding.at.launch];
    }
    return *std::ranges::max_element(launches, {}, &ProgramLaunch::warp_instructions);
}

void save_launch(const Options& options, const ExecResult& result) {
    const ProgramLaunch& launch = launch_to_save(options, result);
    if (!launch.scenario)
        reject(problem(ProblemKind::Worded,
                       "Nothing was saved: that launch was refused, or its memory was too much to keep."));
    save_scenario(qt(options.required("--save")), {.scenario = *launch.scenario});
    remark(QString("Saved launch %1, of %2.").arg(&launch - result.launches.data()).arg(qt(short_name(launch.kernel))));
}

}  // namespace

int exec_program(const Options& options) {
    const ExecRequest request = request_from(options);
    const ExecResult result = run_showing_progress(request);
    for (const Skipped& note : result.notes) remark(describe(note));
    if (result.problem && result.problem->kind == ProblemKind::Cancelled) return exit_interrupted;
    if (result.problem) {
        report_build_failure(result);
        return exit_bad_input;
    }
    if (options.json) {
        print_json(result_json(result, request.chip));
    } else {
        remark_on_run(result, request);
    }
    for (const ProgramNotice& notice : result.notices) remark(ProgramRunText::of(notice));
    bool has_trouble = false;
    for (const ProgramLaunch& launch : result.launches) {
        if (!launch.fault && !launch.refusal) continue;
        has_trouble = true;
        remark_once(ProgramRunText::trouble(launch, result, request.chip));
    }
    if (result.ending != Ending::Exited) remark(ProgramRunText::ending(result));
    if (options.has("--save")) save_launch(options, result);

    if (Interruption::was_asked()) return exit_interrupted;
    if (has_trouble || (options.has("--strict") && count_findings(result) > 0)) return exit_kernel_fault;
    return result.exit_status;
}

}  // namespace warpglass::cli
