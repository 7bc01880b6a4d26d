#include "tests/fuzz/targets.h"

#include <QDirIterator>
#include <algorithm>
#include <stdexcept>

#include "app/common/attempt_text.h"
#include "app/common/defines.h"
#include "app/common/encoding.h"
#include "app/common/files.h"
#include "app/common/messages.h"
#include "app/common/qt_text.h"
#include "app/common/scenario_file.h"
#include "app/toolchain/diagnostics.h"
#include "app/toolchain/notebook.h"
#include "app/toolchain/ptx_text.h"
#include "core/import/batch.h"
#include "core/import/device_log.h"
#include "core/import/import.h"
#include "core/simulation/first_launch.h"
#include "core/simulation/simulate.h"
#include "core/trace/queries.h"
#include "tests/support/support.h"

namespace warpglass::test {
namespace {

constexpr std::int64_t most_bytes = 1 << 20;

/// Larger launches are legal, and would only slow the search down.
bool is_small(const Plan& plan) {
    const auto fits = [](const LaunchPlan& launch) {
        const ptx::Kernel& kernel = *launch.kernel;
        return kernel.local_bytes <= 1024 && kernel.registers.size() <= 10'000 && launch.grid.count() <= 10'000 &&
               std::ranges::all_of(kernel.symbols, [](const auto& symbol) { return symbol.bytes <= most_bytes; }) &&
               std::ranges::all_of(launch.arguments.buffers,
                                   [](const auto& buffer) { return buffer.spec.count <= most_bytes; });
    };
    return plan.gpu.timing.sms <= 32 && std::ranges::all_of(plan.launches, fits);
}

void run_briefly(Scenario scenario) {
    scenario.max_cycles = std::min<Cycle>(scenario.max_cycles, 2500);
    const Result<Plan> plan = make_plan(scenario);
    if (!plan || plan->obstacle) Messages::of(plan ? *plan->obstacle : plan.error());
    if (!plan || plan->obstacle || !is_small(*plan)) return;
    const Result<Run> run = simulate(scenario, {.sm = 0, .warp = WarpId{}, .most_steps = 100});
    if (!run) return;
    summarize(*run);
    summarize_lines(*run, 0);
    if (run->fault) Messages::of(*run->fault, *run->plan);
}

std::string argument_for(const ptx::Parameter& parameter) {
    if (parameter.is_struct) return "{}";
    return parameter.bytes == 8 && !is_float(parameter.type) ? "i32[4096]:iota" : "3";
}

void read_as_source(const SourceFile& source) {
    const auto lines = std::ranges::count(source.text, '\n');
    for (const Define& define : numeric_defines(source)) {
        const SourceFile changed = with_define(source, define.name, "7");
        if (std::ranges::count(changed.text, '\n') != lines) throw std::logic_error("a macro's new value moved a line");
    }
    if (cell_as_source(source.text).size() != source.text.size()) throw std::logic_error("a cell's text moved");
    for (int line = 0; line <= 3; ++line) hint_for(&source, line);
}

}  // namespace

void fuzz_ptx(std::string_view bytes) {
    const auto program = std::make_shared<const Program>(ProgramText{"fuzz.ptx", {}, {{std::string(bytes)}}});
    const auto names = program->kernel_names();
    if (!names) return;
    Result<Launch> launch = attempt([&] { return bare_launch(program, names->back(), Build::AsWritten); });
    if (!launch) return;
    for (const ptx::Parameter& parameter : (*program->kernel(launch->kernel, launch->build))->parameters)
        launch->arguments.push_back(argument_for(parameter));
    launch->block = {40};
    launch->grid = Dim3{2};
    launch->regs = 16;
    launch->dynamic_smem = {256};
    run_briefly({.launches = {*launch}, .reconvergence = static_cast<Reconvergence>(bytes.size() % 2)});
}

void fuzz_scenario(std::string_view bytes) {
    const Result<ScenarioFile> file = parse_scenario_file(bytes, "fuzz.warpglass");
    if (!file) return;
    const std::string saved = scenario_file_text(*file);
    const Result<ScenarioFile> again = parse_scenario_file(saved, "saved.warpglass");
    if (!again || scenario_file_text(*again) != saved) throw std::logic_error("a saved file does not open whole");
    run_briefly(file->scenario);
}

void fuzz_importers(std::string_view bytes) {
    const Result<TextFile> file = decode_text(QByteArray::fromStdString(std::string(bytes)));
    if (!file) return;
    import_kernels(file->text);
    for (const ImportedDevice& device : import_devices(file->text)) device.gpu_id();
    if (const auto batch = run_batch(file->text, "fuzz.csv", {}); !batch) Messages::of(batch.error());
}

void fuzz_sources(std::string_view bytes) {
    const Result<TextFile> file = decode_text(QByteArray::fromStdString(std::string(bytes)));
    if (!file) return;
    const SourceFile source{"fuzz.cu", file->text};
    kind_of("fuzz", source.text);
    read_as_source(source);
    errors_in(qt(source.text));
    const std::string ptx =
        with_files_renamed(without_debug_noise(source.text), [&](const auto&) { return source.name; });
    without_idle_jumps(ptx, {source});
    for (const std::optional<int> cell : {std::optional<int>(), std::optional(2)}) {
        const auto files = notebook_sources("fuzz.ipynb", source.text, cell);
        if (!files) Messages::of(files.error());
        for (const SourceFile& each : files.value_or(std::vector<SourceFile>())) read_as_source(each);
    }
}

void fuzz_submission(std::string_view bytes) {
    static const Assignment assignment(
        ok(parse_scenario_file(data_text("../fuzz/cases/submission/solved.warpglass"), "teacher")).lesson);
    if (!assignment.flaws().empty()) throw std::logic_error("the teacher's lesson can't be marked");
    const Result<ScenarioFile> file = parse_scenario_file(bytes, "fuzz.warpglass");
    if (!file) return;
    for (const StepMark& step : assignment.mark(file->lesson, file->work).steps) {
        if (!step.attempt) continue;
        const QString reason = AttemptText::reason(*step.attempt, assignment.lesson().steps[step.step].question);
        if (reason.isEmpty()) throw std::logic_error("a wrong task has no reason");
        AttemptText::wrong_cells(*step.attempt);
    }
}

std::vector<std::string> fuzz_cases(const std::string& target) {
    std::vector<std::string> cases;
    for (QDirIterator names(qt(data_path("../fuzz/cases/" + target)), QDir::Files); names.hasNext();) {
        QFile file(names.next());
        if (file.open(QIODevice::ReadOnly)) cases.push_back(file.readAll().toStdString());
    }
    return cases;
}

}  // namespace warpglass::test
