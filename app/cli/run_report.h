#pragma once

#include <QStringList>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/analysis/access_profile.h"
#include "core/analysis/finding.h"
#include "core/scenario/json_reader.h"
#include "core/simulation/tuning_advice.h"
#include "core/trace/queries.h"

/// What `run` prints: as JSON in run_json.cpp, and as tables in run_text.cpp.
namespace warpglass::cli {

struct LineReport {
    int launch = 0;
    LineSummary summary;
    AccessCost cost;
};

struct LaunchAdvice {
    int launch = 0;
    Advice advice;
};

struct RunReport {
    Run run;
    std::vector<std::size_t> dumps;  ///< The buffers to print, by their place in the first launch's list.
    /// For each launch, in the order of its kernel's lines.
    std::vector<std::vector<AccessCost>> line_costs;
    std::optional<std::vector<Finding>> findings;  ///< Unset when nothing was checked.

    bool is_interrupted() const { return !run.is_over && !run.fault; }
    /// Of every launch, by file and line.
    std::vector<LineReport> lines() const;
    /// Of every launch, costliest first. A run that did not reach its end gets none.
    std::vector<LaunchAdvice> advice() const;
    /// What the whole run was held back by. Unset when it did not reach its end.
    std::optional<Tuning> limit() const;
    /// What the kernels printed.
    std::string output() const;
    std::string_view diagnosis(const Epoch& epoch) const;
};

Json run_json(const RunReport& report);
void print_run(const RunReport& report);

/// What is known of a launch before it runs.
Json launch_json(const Plan& plan, int index);
/// The GPU and the launches, as the first rows of a table.
std::vector<QStringList> plan_rows(const Plan& plan);
/// `run --estimate`. Returns the exit status.
int show_estimate(const Plan& plan, bool as_json);

/// Adds `made_up`, and where it is true, what was.
void add_made_up(Json& json, const Launch& launch);

}  // namespace warpglass::cli
