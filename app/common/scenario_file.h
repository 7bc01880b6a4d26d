#pragma once

#include <string>
#include <string_view>

#include "core/scenario/scenario.h"

namespace warpglass {

inline constexpr int file_format = 1;

/// A `.warpglass` file. It holds its sources and PTX, so reading one runs no compiler and opens no other file.
struct ScenarioFile {
    Scenario scenario;
    std::string view;  ///< The tab to open on; may be empty.
};

Result<ScenarioFile> parse_scenario_file(std::string_view text, const std::string& name);
std::string scenario_file_text(const ScenarioFile& file);

}  // namespace warpglass
