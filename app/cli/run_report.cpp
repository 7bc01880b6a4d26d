#include "app/cli/run_report.h"

#include <algorithm>
#include <tuple>

namespace warpglass::cli {

std::vector<LineReport> RunReport::lines() const {
    std::vector<LineReport> lines;
    for (int launch = 0; launch < count_of(run.launches); ++launch) {
        const std::vector<LineSummary> summaries = summarize_lines(run, launch);
        for (std::size_t i = 0; i < summaries.size(); ++i)
            lines.push_back({launch, summaries[i], line_costs[launch][i]});
    }
    std::ranges::sort(lines, {}, [](const LineReport& line) {
        return std::tie(line.launch, line.summary.place.file, line.summary.place.line);
    });
    return lines;
}

std::vector<LaunchAdvice> RunReport::advice() const {
    if (!run.is_over || run.fault) return {};
    std::vector<LaunchAdvice> all;
    for (int launch = 0; launch < count_of(line_costs); ++launch) {
        for (const Advice& advice : advise(run, launch, line_costs[launch]).advice) all.push_back({launch, advice});
    }
    std::ranges::stable_sort(all, {}, [](const LaunchAdvice& each) { return -each.advice.weight; });
    return all;
}

std::optional<Tuning> RunReport::limit() const {
    if (!run.is_over || run.fault) return std::nullopt;
    return advise(run, 0, line_costs.front());
}

std::string RunReport::output() const {
    std::string output;
    for (const LaunchRecord& launch : run.launches) output += launch.output;
    return output;
}

std::string_view RunReport::diagnosis(const Epoch& epoch) const {
    if (run.plan->scenario.policy == Policy::Dyncta) return dyncta_rule_names[epoch.rule];
    return diagnosis_names[epoch.diagnosis];
}

}  // namespace warpglass::cli
