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
        file.drafts.push_back(read_sources(draft));
        if (file.drafts.back().empty()) draft.fail();
    }
    for (const JsonReader& entry : root.items("work")) {
        const JsonReader step = entry.required("step");
        const auto index = to_integer(step.text());
        if (!index || *index < 0 || *index >= count_of(file.lesson.steps)) step.fail();
        file.work[static_cast<int>(*index)] = read_scenario(entry, programs, bundled_launch);
    }
    return file;
}

}  // namespace

Result<ScenarioFile> parse_scenario_file(std::string_view text, const std::string& name) {
    Result<ScenarioFile> result = attempt([&] {
        Warnings warnings;
        const Json json = parse_json(text, name, &warnings);
        if (!json.is_object()) reject(problem(ProblemKind::BadField, "format"));
        AskedKeys asked;
        ScenarioFile file = read_file(JsonReader(json, "", &asked));
        file.warnings = asked.unknown_fields(json);
        file.warnings.insert(file.warnings.end(), warnings.begin(), warnings.end());
        for (Problem& warning : file.warnings) warning.place.file = name;
        return file;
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
    for (const auto& [step, scenario] : file.work) {
        Json entry{{"step", step}};
        entry.update(scenario_json(scenario, programs));
        json["work"].push_back(std::move(entry));
    }
    json["programs"] = programs_json(programs);
    return json_text(json);
}

}  // namespace warpglass
