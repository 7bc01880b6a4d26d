#include "core/scenario/program_json.h"

#include <limits>

namespace warpglass {
namespace {

constexpr int largest_int = std::numeric_limits<int>::max();
constexpr int most_regs = 65535;

void read_place(const JsonReader& json, Place& place) {
    json.read_text("file", place.file);
    json.read_int("line", place.line, 0, largest_int);
}

Json parameter_json(const DeclaredParameter& parameter) {
    Json json{{"name", parameter.name}, {"type", parameter.type}};
    if (parameter.number != ptx::Type::None) json["number"] = ptx::name_of(parameter.number);
    if (parameter.is_pointer) json["pointer"] = true;
    return json;
}

DeclaredParameter read_parameter(const JsonReader& json) {
    DeclaredParameter parameter;
    json.read_text("name", parameter.name);
    json.read_text("type", parameter.type);
    json.read_choice("number", parameter.number, ptx::type_names);
    json.read_flag("pointer", parameter.is_pointer);
    return parameter;
}

Json kernel_json(const DeclaredKernel& kernel) {
    Json json{{"name", kernel.name}, {"file", kernel.place.file}, {"line", kernel.place.line}};
    if (!kernel.symbol.empty()) json["symbol"] = kernel.symbol;
    if (!kernel.template_parameters.empty()) json["template"] = kernel.template_parameters;
    for (const DeclaredParameter& parameter : kernel.parameters)
        json["parameters"].push_back(parameter_json(parameter));
    if (kernel.launch.grid) json["grid"] = shape_text(*kernel.launch.grid);
    if (kernel.launch.block) json["block"] = shape_text(*kernel.launch.block);
    if (kernel.launch.dynamic_smem) json["dyn_smem"] = *kernel.launch.dynamic_smem;
    if (const auto& error = kernel.error)
        json["error"] = {{"file", error->place.file}, {"line", error->place.line}, {"text", error->text}};
    return json;
}

DeclaredKernel read_kernel(const JsonReader& json) {
    DeclaredKernel kernel{.name = json.required("name").text()};
    read_place(json, kernel.place);
    json.read_text("symbol", kernel.symbol);
    json.read_text("template", kernel.template_parameters);
    for (const JsonReader& parameter : json.items("parameters")) kernel.parameters.push_back(read_parameter(parameter));
    json.read_shape("grid", kernel.launch.grid);
    json.read_shape("block", kernel.launch.block);
    json.read_int("dyn_smem", kernel.launch.dynamic_smem, 0, largest_int);
    if (const auto error = json.field("error")) {
        kernel.error = SourceError();
        kernel.error->text = error->required("text").text();
        read_place(*error, kernel.error->place);
    }
    return kernel;
}

std::map<std::string, int> read_counts(const JsonReader& json, std::string_view key) {
    std::map<std::string, int> counts;
    for (const auto& [kernel, regs] : json.members(key))
        counts[kernel] = static_cast<int>(value_or_reject(parse_integer(regs.path(), regs.text(), 0, most_regs)));
    return counts;
}

}  // namespace

Json outline_json(const Outline& outline) {
    Json json{{"kernels", Json::array()}, {"thread_axes", outline.thread_axes}, {"has_main", outline.has_main}};
    for (const DeclaredKernel& kernel : outline.kernels) json["kernels"].push_back(kernel_json(kernel));
    for (const NamedConstant& constant : outline.constants)
        json["constants"].push_back({{"name", constant.name}, {"value", constant.value}});
    return json;
}

Outline read_outline(const JsonReader& json) {
    Outline outline;
    for (const JsonReader& kernel : json.items("kernels")) outline.kernels.push_back(read_kernel(kernel));
    for (const JsonReader& constant : json.items("constants")) {
        outline.constants.push_back({constant.required("name").text(), 1});
        constant.read_int("value", outline.constants.back().value, 1, largest_int);
    }
    json.read_int("thread_axes", outline.thread_axes, 1, 3);
    json.read_flag("has_main", outline.has_main);
    return outline;
}

Json sources_json(const std::vector<SourceFile>& sources) {
    Json list = Json::array();
    for (const SourceFile& source : sources) list.push_back({{"name", source.name}, {"text", lines_of(source.text)}});
    return list;
}

std::vector<SourceFile> read_sources(const JsonReader& owner) {
    std::vector<SourceFile> sources;
    for (const JsonReader& source : owner.items("sources"))
        sources.push_back({source.required("name").text(), source.required("text").text()});
    return sources;
}

Json programs_json(const Programs& programs) {
    Json list = Json::array();
    for (const auto& program : programs) {
        const ProgramText& text = program->text();
        Json json{{"name", text.name}, {"sm", text.sm}, {"ptx", Json::object()}};
        if (!text.sources.empty()) json["sources"] = sources_json(text.sources);
        if (!text.measured_regs.empty()) json["ptxas_regs"] = text.measured_regs;
        if (!text.uncapped_regs.empty()) json["ptxas_uncapped_regs"] = text.uncapped_regs;
        if (text.outline != Outline{}) json["outline"] = outline_json(text.outline);
        for (const Build build : every<Build>()) {
            if (!text.ptx[build].empty()) json["ptx"][std::string(build_names[build])] = lines_of(text.ptx[build]);
        }
        list.push_back(std::move(json));
    }
    return list;
}

Programs read_programs(const JsonReader& file) {
    Programs programs;
    for (const JsonReader& json : file.items("programs")) {
        ProgramText text{.name = json.required("name").text(),
                         .sources = read_sources(json),
                         .measured_regs = read_counts(json, "ptxas_regs"),
                         .uncapped_regs = read_counts(json, "ptxas_uncapped_regs")};
        json.read_int("sm", text.sm, 0, largest_int);
        if (const auto outline = json.field("outline")) text.outline = read_outline(*outline);
        for (const Build build : every<Build>()) json.required("ptx").read_text(build_names[build], text.ptx[build]);
        programs.push_back(std::make_shared<const Program>(std::move(text)));
    }
    return programs;
}

}  // namespace warpglass
