#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/scenario/json_reader.h"
#include "core/trace/queries.h"

/// What `run` prints: as JSON in run_json.cpp, and as tables in run_text.cpp.
namespace warpglass::cli {

struct RunReport {
    Run run;
    std::vector<std::size_t> dumps;  ///< The buffers to print, by their place in the first launch's list.

    /// Of every launch, by file and line.
    std::vector<LineSummary> lines() const;
    /// What the kernels printed.
    std::string output() const;
    std::string_view diagnosis(const Epoch& epoch) const;
};

Json run_json(const RunReport& report);
void print_run(const RunReport& report);

/// Adds `made_up`, and where it is true, what was.
void add_made_up(Json& json, const Launch& launch);

}  // namespace warpglass::cli
