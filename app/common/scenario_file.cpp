#include "app/common/scenario_file.h"

#include <limits>

#include "app/common/bundled.h"
#include "core/scenario/scenario_json.h"

namespace warpglass {

Result<ScenarioFile> parse_scenario_file(std::string_view text, const std::string& name) {
    Result<ScenarioFile> result = attempt([&] {
        const Json json = parse_json(text, name);
        if (!json.is_object()) reject(problem(ProblemKind::BadField, "format"));
        const JsonReader root(json, "");
        const auto format = value_or_reject(
            parse_integer("format", root.required("format").text(), 1, std::numeric_limits<int>::max()));
        if (format > file_format) reject(problem(ProblemKind::NewerFormat, format, file_format));

        ScenarioFile file{read_scenario(root, read_programs(root), bundled_launch)};
        root.read_text("view", file.view);
        return file;
    });
    if (!result) result.error().place.file = name;
    return result;
}

std::string scenario_file_text(const ScenarioFile& file) {
    Programs programs;
    Json json{{"format", file_format}};
    if (!file.view.empty()) json["view"] = file.view;
    json.update(scenario_json(file.scenario, programs));
    json["programs"] = programs_json(programs);
    return json_text(json);
}

}  // namespace warpglass
