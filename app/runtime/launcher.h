#pragma once

#include <map>
#include <set>

#include "app/runtime/registry.h"
#include "core/driver/untimed.h"

namespace warpglass::runtime {

class Session;

/// What stands between `<<<` and `>>>`.
struct Configuration {
    dim3 grid{};
    dim3 block{};
    std::size_t dynamic_smem = 0;
    cudaStream_t stream = nullptr;
    Place place;
};

/// Runs launches with the untimed driver, and times those whose time is wanted.
class Launcher {
public:
    explicit Launcher(Session& session) : session_(session) {}

    void launch(Registry::Kernel& kernel, const Configuration& configuration, void** arguments);
    /// The scenario of one launch with no arguments.
    Scenario scenario_of(Registry::Kernel& kernel, Dim3 grid, Dim3 block, int dynamic_smem) const;
    int most_dynamic_smem(const Registry::Kernel& kernel, const ptx::Kernel& code) const;

private:
    /// Of the launches with one kernel and one shape.
    struct History {
        int kept = 0;
        double last_time_us = 0;
        std::map<std::vector<std::uint8_t>, double> times_us;  ///< By their parameters.
    };

    Plan plan(Registry::Kernel& kernel, const ProgramLaunch& launch, void** arguments) const;
    [[noreturn]] void refuse(ProgramLaunch launch, const Problem& why);
    void run(const Plan& call, ProgramLaunch& launch);
    UntimedLaunch run_with_progress(const Plan& call, const std::string& kernel);
    void explain(const Fault& fault, const ProgramLaunch& launch);
    std::vector<Finding> new_findings();

    Session& session_;
    std::map<std::string, History> histories_;
    std::int64_t kept_bytes_ = 0;
    int kept_launches_ = 0;
    int listed_ = 0;
    std::vector<int> listed_as_;  ///< For each launch of the workload, its place among those that were reported.
    std::set<std::tuple<FindingKind, std::string, int>> findings_;
    std::set<std::pair<std::string, int>> refused_lines_;
};

}  // namespace warpglass::runtime
