#include "app/common/bundled.h"

#include <QFile>
#include <map>
#include <mutex>

#include "app/common/qt_text.h"
#include "core/scenario/scenario_json.h"

namespace warpglass {
namespace {

/// It holds the place of imported kernels, and is no example.
constexpr std::string_view unlisted = "stand_in";

const std::vector<JsonReader>& catalog() {
    static const Json json = parse_json(resource_text("kernels/catalog.json"), "catalog.json");
    static const std::vector<JsonReader> entries = JsonReader(json, "").items("kernels");
    return entries;
}

const JsonReader* entry_named(const std::string& name) {
    for (const JsonReader& entry : catalog()) {
        if (entry.required("name").text() == name) return &entry;
    }
    return nullptr;
}

/// The kernel of `folder/name.cu`, with the PTX and registers that were generated for it.
Launch generated_launch(const std::string& folder, const std::string& name) {
    const Json measured = parse_json(resource_text(folder + "/generated/registers.json"), "registers.json");
    const std::string kernel = measured.at(name).at("kernel");
    const int regs = measured.at(name).at("regs");
    const SourceFile source{name + ".cu", resource_text(fmt::format("{}/{}.cu", folder, name))};
    ProgramText text{.name = source.name, .sources = {source}, .measured_regs = {{kernel, regs}}};
    for (const Build build : every<Build>()) {
        text.ptx[build] = resource_text(fmt::format("{}/generated/{}.{}.ptx", folder, name, build_names[build]));
    }
    const std::string outline = resource_text(fmt::format("{}/generated/{}.outline.json", folder, name));
    if (!outline.empty()) text.outline = read_outline(JsonReader(parse_json(outline, name), ""));
    Launch launch{.program = std::make_shared<const Program>(std::move(text)), .kernel = kernel, .regs = regs};
    launch.own = {launch.block, regs, RegsOrigin::Measured};
    return launch;
}

/// The lessons' own kernels are in no catalog: a lesson names one as `exercises/NAME`, and gives its launch.
std::optional<Launch> load(const std::string& name) {
    constexpr std::string_view exercises = "exercises/";
    if (name.starts_with(exercises)) {
        const std::string file = name.substr(exercises.size());
        if (contains(file, "/") || resource_text(name + ".cu").empty()) return std::nullopt;
        return generated_launch("exercises", file);
    }
    const JsonReader* entry = entry_named(name);
    if (entry == nullptr) return std::nullopt;
    Launch launch = generated_launch("kernels", name);
    read_launch_fields(*entry, launch);
    launch.own.block = launch.block;
    return launch;
}

}  // namespace

std::string resource_text(const std::string& path) {
    QFile file(":/" + qt(path));
    const bool is_open = file.open(QIODevice::ReadOnly);
    if (!is_open) return {};
    return file.readAll().toStdString();
}

std::vector<std::string> bundled_names() {
    std::vector<std::string> names;
    for (const JsonReader& entry : catalog()) names.push_back(entry.required("name").text());
    std::erase(names, unlisted);
    return names;
}

std::optional<Launch> bundled_launch(const std::string& name) {
    // Kept, so that each kernel is decoded once and equal launches compare equal.
    static std::mutex mutex;
    static std::map<std::string, Launch> loaded;
    const std::scoped_lock lock(mutex);
    if (loaded.contains(name)) return loaded[name];
    std::optional<Launch> launch = load(name);
    if (launch) loaded[name] = *launch;
    return launch;
}

std::optional<Scenario> bundled_scenario(const std::string& name) {
    const auto launch = bundled_launch(name);
    if (!launch || entry_named(name) == nullptr) return std::nullopt;
    Scenario scenario{.launches = {*launch}};
    entry_named(name)->read_choice("reconvergence", scenario.reconvergence, reconvergence_names);
    return scenario;
}

std::optional<std::string> bundled_name_of(const Launch& launch) {
    const ProgramText& text = launch.program->text();
    std::string name = text.name.substr(0, text.name.rfind('.'));
    const auto bundled = bundled_launch(name);
    if (!bundled || bundled->program->text().sources != text.sources) return std::nullopt;
    return name;
}

}  // namespace warpglass
