#include <algorithm>
#include <atomic>
#include <cmath>

#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "app/cli/progress.h"
#include "app/cli/run_report.h"
#include "app/cli/scenario_flags.h"
#include "app/common/estimate_text.h"
#include "app/common/gpu_text.h"
#include "app/common/made_up_text.h"
#include "app/common/messages.h"
#include "app/common/qt_text.h"
#include "app/common/values.h"
#include "core/driver/parallel.h"
#include "core/support/limits.h"

namespace warpglass::cli {
namespace {

struct Sweep {
    std::string over;
    int launch = 0;
    std::vector<SweepPoint> points;
    std::vector<std::optional<SweepResult>> results;
    Ranking ranking;
    std::vector<std::string> estimate_notes;  ///< For each point, when they are estimated.

    bool is_estimated() const { return !estimate_notes.empty(); }
    bool has_time(int index) const { return results[index] && results[index]->has_time(); }
    QString why_untimed(int index) const {
        if (!results[index]) return "Not run.";
        return Messages::why_untimed(*results[index]);
    }
    Gpu gpu() const { return value_or_reject(gpu_of(points.front().scenario)); }
};

/// The flags of one point: its macro has a value, in the source and wherever a shape names it.
Options options_at(Options options, const std::string& name, const std::string& value) {
    options.swept_define = {name, value};
    for (const char* flag : {"--block", "--grid", "--threads"}) {
        for (std::string& text : options.values[flag]) text = replaced(text, name, value);
    }
    return options;
}

/// Each point has a program of its own, and all should have one problem.
void check_comparable(const std::vector<SweepPoint>& points, const std::string& name) {
    const auto launch_of = [](const SweepPoint& point) -> const Launch& { return point.scenario.launches.front(); };
    const auto size_of = [](const SweepPoint& point) {
        return value_or_reject(make_plan(point.scenario)).launches.front().problem_size.count();
    };
    const Launch& first = launch_of(points.front());
    bool differs = false;
    for (const SweepPoint& point : points) {
        const Launch& launch = launch_of(point);
        differs |= launch.program->text().ptx != first.program->text().ptx || launch.block != first.block;
        differs |= launch.grid != first.grid || launch.threads != first.threads;
        if (size_of(point) != size_of(points.front()))
            remark_once("The points launch different numbers of threads. Check that each does the same work.");
    }
    if (differs || points.size() == 1) return;
    remark(QString("%1 changes neither the code nor the launch. If a header defines it, put #ifndef %1 around that.")
               .arg(qt(name)));
}

std::vector<SweepPoint> define_points(const Options& options) {
    options.required("--vary");
    if (options.all("--vary").size() > 1) reject(problem(ProblemKind::Worded, "--vary takes one macro."));
    if (options.required("FILE") == "-") reject(problem(ProblemKind::Contradiction, "--over define", "standard input"));
    const auto [name, list] = *options.pairs("--vary").begin();
    const std::vector<std::string_view> values = split(list, ',');
    if (name.empty() || std::ranges::count(values, "", trimmed) > 0)
        reject(problem(ProblemKind::NotKeyValue, "--vary " + options.required("--vary")));
    if (count_of(values) > limits::sweep_points)
        reject(past_limit(Limit::SweepPoints, values.size(), limits::sweep_points));

    std::vector<SweepPoint> points;
    Progress progress("Compiling");
    for (const std::string_view text : values) {
        progress.report(share(points.size(), values.size()));
        const std::string value(trimmed(text));
        Scenario scenario = scenario_from(options_at(options, name, value), Build::Optimized).scenario;
        // As a knob, arguments can name it.
        const auto number = parse_integer(name, value, 0, 1 << 30);
        if (number) scenario.launches.front().knobs.push_back({name, static_cast<int>(*number), 0, 1 << 30});
        points.push_back(sweep_point(std::move(scenario), 0));
        points.back().define = name + '=' + value;
    }
    check_comparable(points, name);
    return points;
}

Sweep sweep_from(const Options& options) {
    const std::string over = lower_case(options.required("--over"));
    if (over == "define") return {.over = over, .points = define_points(options)};
    if (options.has("--vary")) reject(problem(ProblemKind::Contradiction, "--vary", "--over " + over));
    Result<SweepOver> kind = parse_choice("--over", over, sweep_names);
    if (!kind) kind.error().details.back() += ", define";
    const SweepOver varied = value_or_reject(std::move(kind));
    Scenario scenario = scenario_from(options, Build::Optimized).scenario;
    const int launch = chosen_launch(options, scenario);
    if (varied == SweepOver::Block) scenario.launches[launch].made_up.block = false;  // every size is tried
    return {.over = over, .launch = launch, .points = value_or_reject(sweep_points(scenario, launch, varied))};
}

void run_points(Sweep& sweep) {
    const Interruption interruption;
    Progress progress("Sweeping", "--estimate answers in seconds, and Ctrl+C prints the points that have run.");
    sweep.results.resize(sweep.points.size());
    const auto keep = [&](int index, const SweepResult& result) { sweep.results[index] = result; };
    const SweepOptions options{.report_progress = [&](double share_done) { progress.report(share_done); }};
    run_sweep(sweep.points, keep, Interruption::was_asked, options);
}

void estimate_point(Sweep& sweep, int index, const EstimateOptions& options) {
    const Result<Estimate> made = attempt_anything(
        [&] { return value_or_reject(estimate(value_or_reject(make_plan(sweep.points[index].scenario)), options)); });
    if (!made) {
        if (made.error().kind != ProblemKind::Cancelled) sweep.results[index] = SweepResult{.problem = made.error()};
        return;
    }
    sweep.results[index] = SweepResult{.fault = made->fault,
                                       .cycles = std::llround(made->cycles),
                                       .time_us = made->time_us,
                                       .energy_uj = made->energy_uj,
                                       .achieved_occupancy = made->achieved_occupancy};
    if (!made->fault) sweep.estimate_notes[index] = EstimateText::note(*made).toStdString();
}

void estimate_points(Sweep& sweep) {
    const Interruption interruption;
    Progress progress("Estimating");
    const int count = count_of(sweep.points);
    sweep.results.resize(count);
    sweep.estimate_notes.resize(count);
    // Many points share the work of a few, so that the whole sweep stays a matter of seconds.
    constexpr int full_budgets = 12;
    EstimateOptions options{.is_cancelled = Interruption::was_asked};
    options.budget = options.budget * full_budgets / std::max(count, full_budgets);
    std::atomic<int> done = 0;
    parallel_for(count, [&](int index) {
        estimate_point(sweep, index, options);
        ++done;
        progress.report(share(done.load(), count));
    });
}

Json point_json(const Sweep& sweep, int index) {
    const SweepPoint& point = sweep.points[index];
    const SweepResult result = sweep.results[index].value_or(SweepResult{});
    const auto timed = [&](auto value) { return sweep.has_time(index) ? Json(value) : Json(nullptr); };
    Json json{{"block", point.block.count()},
              {"shape", shape_text(point.block)},
              {"max_blocks", or_null(point.scenario.max_blocks)},
              {"blocks_per_sm", point.blocks_per_sm},
              {"occupancy", point.occupancy},
              {"cycles", timed(result.cycles)},
              {"time_us", timed(result.time_us)},
              {"energy_uj", timed(result.energy_uj)},
              {"achieved_occupancy", timed(result.achieved_occupancy)}};
    if (!point.define.empty()) json["define"] = point.define;
    if (!sweep.has_time(index)) json["reason"] = sweep.why_untimed(index).toStdString();
    if (sweep.is_estimated()) json["estimate_note"] = sweep.estimate_notes[index];
    add_made_up(json, point.scenario.launches[sweep.launch]);
    return json;
}

Json sweep_json(const Sweep& sweep) {
    Json json{{"over", sweep.over}, {"points", Json::array()}, {"fastest", nullptr}, {"ties", Json::array()}};
    for (int i = 0; i < count_of(sweep.points); ++i) json["points"].push_back(point_json(sweep, i));
    if (sweep.ranking.fastest) json["fastest"] = point_json(sweep, *sweep.ranking.fastest);
    for (const int index : sweep.ranking.ties) json["ties"].push_back(point_json(sweep, index));
    if (Interruption::was_asked()) json["interrupted"] = true;
    json["estimated"] = sweep.is_estimated();
    if (sweep.is_estimated()) json["estimate_note"] = sweep.estimate_notes[sweep.ranking.fastest.value_or(0)];
    json["tie_margin"] = sweep_tie_margin;
    json["time_note"] = GpuText::trust(sweep.gpu()).toStdString();
    return json;
}

QString verdict_on(const Sweep& sweep, int index) {
    if (!sweep.has_time(index)) return sweep.why_untimed(index);
    if (!sweep.ranking.is_among_best(index) || sweep.ranking.timed == 1) return {};
    return sweep.ranking.has_winner() ? "fastest" : "tie";
}

void print_sweep(const Sweep& sweep) {
    std::vector<QStringList> rows{{"block", "blocks/SM", "occupancy", "cycles",
                                   sweep.is_estimated() ? "estimated time, us" : "model time, us", ""}};
    if (sweep.over == "define") rows.front().prepend("define");
    for (int i = 0; i < count_of(sweep.points); ++i) {
        const SweepPoint& point = sweep.points[i];
        QStringList& row = rows.emplace_back();
        if (!point.define.empty()) row << qt(point.define);
        row << qt(shape_text(point.block)) << grouped(point.blocks_per_sm) << percent(point.occupancy);
        if (sweep.has_time(i)) {
            row << grouped(sweep.results[i]->cycles) << decimal(sweep.results[i]->time_us, 3);
        } else {
            row << "-" << "-";
        }
        row << verdict_on(sweep, i);
    }
    print_table(rows);

    QStringList notes{Messages::of(sweep.ranking), MadeUpText::label(sweep.points.front().scenario)};
    if (sweep.is_estimated()) notes << qt(sweep.estimate_notes[sweep.ranking.fastest.value_or(0)]);
    if (sweep.gpu().is_hardware()) notes << GpuText::trust(sweep.gpu());
    notes.removeAll(QString());
    if (!notes.isEmpty()) print_line('\n' + notes.join('\n'));
}

int status_of(const Sweep& sweep) {
    if (Interruption::was_asked()) {
        remark("Interrupted: only the points that ended are compared.");
        return exit_interrupted;
    }
    if (sweep.ranking.fastest) return exit_answer;
    for (int i = 0; i < count_of(sweep.results); ++i) {
        if (!sweep.results[i] || !sweep.results[i]->fault) continue;
        remark(sweep.why_untimed(i));
        return exit_kernel_fault;
    }
    remark(sweep.why_untimed(0));
    return exit_bad_input;
}

}  // namespace

int show_sweep(const Options& options) {
    Sweep sweep = sweep_from(options);
    if (options.has("--estimate")) {
        estimate_points(sweep);
    } else {
        run_points(sweep);
    }
    sweep.ranking = rank(sweep.results);
    if (options.json) {
        print_json(sweep_json(sweep));
    } else if (options.has("--csv")) {
        print(sweep_csv(sweep.points, sweep.results, sweep.estimate_notes));
    } else {
        print_sweep(sweep);
    }
    return status_of(sweep);
}

}  // namespace warpglass::cli
