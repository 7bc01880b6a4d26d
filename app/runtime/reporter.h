#pragma once

#include <filesystem>
#include <fstream>
#include <set>
#include <tuple>

#include "app/runtime/cuda_api.h"
#include "app/toolchain/program_channel.h"

namespace warpglass::runtime {

Place place_of(WarpglassSite site);

/// Tells the parent process what happens, as it happens, so that a crash loses nothing.
class Reporter {
public:
    Reporter(const std::filesystem::path& folder, const RunnerJob& job);

    /// The number of the next launch or copy.
    int next_step() { return steps_++; }
    void send(const ProgramEvent& event);
    // Neither of these is repeated.
    void find(const HostFinding& finding);
    void notice(const ProgramNotice& notice);

private:
    const RunnerJob& job_;
    std::ofstream events_;
    std::ofstream memory_;
    int steps_ = 0;
    std::set<std::tuple<HostMistake, std::string, int>> findings_;
    std::set<std::tuple<ProgramNotice::Kind, std::string>> notices_;
};

}  // namespace warpglass::runtime
