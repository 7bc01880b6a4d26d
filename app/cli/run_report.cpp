#include "app/cli/run_report.h"

#include <algorithm>
#include <tuple>

namespace warpglass::cli {

std::vector<LineSummary> RunReport::lines() const {
    std::vector<LineSummary> lines;
    for (int launch = 0; launch < count_of(run.launches); ++launch) {
        std::vector<LineSummary> own = summarize_lines(run, launch);
        std::ranges::sort(own, {}, [](const LineSummary& line) { return std::tie(line.place.file, line.place.line); });
        lines.insert(lines.end(), own.begin(), own.end());
    }
    return lines;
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
