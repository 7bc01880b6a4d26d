#include "app/common/scenario_file.h"

#include "app/common/bundled.h"
#include "core/lessons/lesson_json.h"

namespace warpglass {
namespace {

ScenarioFile read_file(const JsonReader& root) {
    const auto format =
        value_or_reject(parse_integer("format", root.required("format").text(), 1, std::numeric_limits<int>::max()));
    if (format > file_format) reject(problem(ProblemKind::NewerFormat, format, file_format));
    const Programs programs = read_programs(root);
    ScenarioFile file{.viewpoint = read_viewpoint(root)};
    if (const auto lesson = root.field("lesson")) file.lesson = read_lesson(*lesson, programs, bundled_launch);
    const bool is_only_a_lesson = !file.lesson.steps.empty() && !root.field("launches");
    file.scenario =
        is_only_a_lesson ? file.lesson.steps.front().scenario : read_scenario(root, programs, bundled_launch);
    for (const JsonReader& draft : root.items("drafts")) {
        if (file.drafts.emplace_back(read_sources(draft)).empty()) draft.fail();
    }
    return file;
}

}  // namespace

Result<ScenarioFile> parse_scenario_file(std::string_view text, const std::string& name) {
    Result<ScenarioFile> result = attempt([&] {
        const Json json = parse_json(text, name);
        if (!json.is_object()) reject(problem(ProblemKind::BadField, "format"));
        return read_file(JsonReader(json, ""));
    });
    if (!result) result.error().place.file = name;
    return result;
}

std::string scenario_file_text(const ScenarioFile& file) {
    Programs programs;
    Json json{{"format", file_format}};
    json.update(viewpoint_json(file.viewpoint));
    json.update(scenario_json(file.scenario, programs));
    if (file.lesson != Lesson{}) json["lesson"] = lesson_json(file.lesson, programs);
    for (const auto& draft : file.drafts) json["drafts"].push_back({{"sources", sources_json(draft)}});
    json["programs"] = programs_json(programs);
    return json_text(json);
}

}  // namespace warpglass
