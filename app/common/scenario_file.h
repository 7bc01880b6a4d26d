#pragma once

#include <map>
#include <string>
#include <vector>

#include "core/lessons/lesson.h"

namespace warpglass {

inline constexpr int file_format = 1;

/// A `.warpglass` file. It holds its sources and PTX, so reading one runs no compiler and opens no other file.
struct ScenarioFile {
    Scenario scenario;
    Viewpoint viewpoint;
    Lesson lesson;  ///< With no steps, the file is a plain scenario.
    /// Edited code that the scenario lacks, as when it doesn't compile. Each is a source, then its headers.
    std::vector<std::vector<SourceFile>> drafts;
    std::map<int, Scenario> work;  ///< A student's scenario for each challenge that they changed, by step from 0.
    Warnings warnings;             ///< Of reading it: the fields that were ignored.
};

Result<ScenarioFile> parse_scenario_file(std::string_view text, const std::string& name);
std::string scenario_file_text(const ScenarioFile& file);

}  // namespace warpglass
