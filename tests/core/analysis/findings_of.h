#pragma once

#include <string>
#include <vector>

#include "core/simulation/analysis.h"
#include "tests/support/support.h"

namespace warpglass::test {

/// Each as `kind@line`. A fault is an entry too, so that no test passes on a kernel that never ran.
inline std::vector<std::string> findings_of(const Scenario& scenario) {
    const Analysis analysis = ok(analyze(ok(make_plan(scenario))));
    std::vector<std::string> found;
    if (analysis.fault) found.emplace_back("fault");
    for (const Finding& finding : analysis.findings) {
        found.push_back(fmt::format("{}@{}", finding_names[finding.kind], finding.at.place.line));
    }
    return found;
}

/// A kernel of the program with one buffer of integers, on a GPU whose lanes can wait for each other.
inline Scenario launch_of(const std::shared_ptr<const Program>& program, const std::string& kernel, int blocks,
                          int threads, Build build) {
    Scenario scenario = scenario_of(program, {blocks}, {threads}, {"i32[1024]"}, build);
    scenario.gpu = "v100";
    scenario.launches[0].kernel = kernel;
    return scenario;
}

struct CheckedKernel {
    const char* kernel;
    int blocks;
    int threads;
    std::vector<std::string> findings;
};

}  // namespace warpglass::test
