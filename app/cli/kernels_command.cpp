#include <algorithm>

#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "app/cli/progress.h"
#include "app/cli/scenario_flags.h"
#include "app/common/bundled.h"
#include "app/common/files.h"
#include "app/common/kernel_names.h"
#include "app/common/messages.h"
#include "app/common/qt_text.h"
#include "core/scenario/plan.h"

namespace warpglass::cli {
namespace {

int list_bundled(const Options& options) {
    Json list = Json::array();
    std::vector<QStringList> rows{{"name", "block", "registers", "knobs", "arguments"}};
    for (const std::string& name : bundled_names()) {
        const Launch launch = bundled_launch(name).value_or(Launch{});
        Json knobs = Json::object();
        QStringList settings;
        for (const Knob& knob : launch.knobs) {
            knobs[knob.name] = knob.value;
            settings << qt(knob.name) + '=' + QString::number(knob.value);
        }
        list.push_back({{"name", name},
                        {"block", shape_text(launch.block)},
                        {"regs", launch.regs},
                        {"knobs", knobs},
                        {"args", launch.arguments}});
        rows.push_back({qt(name), qt(shape_text(launch.block)), grouped(launch.regs), settings.join(' '),
                        qt(joined(launch.arguments, " "))});
    }
    print_answer(options.json, {{"kernels", list}}, rows);
    return exit_answer;
}

std::vector<DeclaredKernel> kernels_of(const Program& program) {
    std::vector<DeclaredKernel> kernels = program.text().outline.kernels;
    if (!kernels.empty()) return kernels;
    for (const std::string& symbol : value_or_reject(program.kernel_names()))
        kernels.push_back({.name = short_name(symbol), .symbol = symbol, .place = {program.text().name}});
    return kernels;
}

std::vector<DeclaredKernel> kernels_in_source(const Options& options, const QString& path, const std::string& text) {
    const Progress progress("Compiling");
    Scenario chip;
    apply_chip_flags(options, chip);
    const Compiled compiled = compile(compile_request(options, path, text, value_or_reject(gpu_of(chip)).arch));
    // A file whose kernels are all templates, or all wrong, gives no program and still has a list.
    if (!compiled.outline.kernels.empty()) return compiled.outline.kernels;
    return kernels_of(*value_or_reject(compiled.program));
}

std::vector<DeclaredKernel> kernels_in_file(const Options& options, const QString& path) {
    const std::string text = input_text(options, path);
    if (is_cuda(path, text)) return kernels_in_source(options, path, text);
    if (kind_of(path, text) != FileKind::Scenario)
        return kernels_of(*value_or_reject(load_ptx(shown_name(path), text, std::nullopt)));
    const ScenarioFile file = value_or_reject(parse_scenario_file(text, shown_name(path)));
    std::vector<DeclaredKernel> kernels;
    for (const Launch& launch : file.scenario.launches) {
        for (const DeclaredKernel& kernel : kernels_of(*launch.program)) {
            if (std::ranges::count(kernels, kernel) == 0) kernels.push_back(kernel);
        }
    }
    return kernels;
}

/// As `--kernel` takes it.
std::string name_of(const DeclaredKernel& kernel) {
    if (kernel.symbol.empty()) return kernel.name;
    return short_name(kernel.symbol);
}

/// Why it can't run as it is; empty when it can.
QString obstacle_of(const DeclaredKernel& kernel) {
    if (kernel.error) return Messages::place(kernel.error->place) + ": error: " + qt(kernel.error->text);
    if (!kernel.symbol.empty()) return {};
    return QString("A template: name an instance, as --kernel '%1<%2>'")
        .arg(qt(kernel.name), qt(kernel.template_parameters));
}

std::vector<std::string> parameters_of(const DeclaredKernel& kernel) {
    std::vector<std::string> parameters;
    for (const DeclaredParameter& parameter : kernel.parameters) {
        parameters.emplace_back(trimmed(parameter.type + ' ' + parameter.name));
    }
    return parameters;
}

Json kernel_json(const DeclaredKernel& kernel) {
    Json json{{"name", name_of(kernel)},
              {"file", kernel.place.file},
              {"line", kernel.place.line},
              {"parameters", parameters_of(kernel)}};
    if (!kernel.symbol.empty()) json["symbol"] = kernel.symbol;
    if (!kernel.template_parameters.empty()) json["template"] = kernel.template_parameters;
    if (kernel.launch.grid) json["grid"] = shape_text(*kernel.launch.grid);
    if (kernel.launch.block) json["block"] = shape_text(*kernel.launch.block);
    if (kernel.error) json["error"] = obstacle_of(kernel).toStdString();
    return json;
}

}  // namespace

int list_kernels(const Options& options) {
    if (!options.has("FILE")) return list_bundled(options);
    Json list = Json::array();
    std::vector<QStringList> rows{{"name", "place", "parameters"}};
    for (const DeclaredKernel& kernel : kernels_in_file(options, qt(options.required("FILE")))) {
        list.push_back(kernel_json(kernel));
        rows.push_back({qt(name_of(kernel)), Messages::place(kernel.place), qt(joined(parameters_of(kernel), ", "))});
        if (const QString obstacle = obstacle_of(kernel); !obstacle.isEmpty()) rows.push_back({"", "", obstacle});
    }
    print_answer(options.json, {{"kernels", list}}, rows);
    return exit_answer;
}

}  // namespace warpglass::cli
