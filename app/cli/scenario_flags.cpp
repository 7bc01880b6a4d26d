#include "app/cli/scenario_flags.h"

#include <QFileInfo>
#include <algorithm>
#include <limits>

#include "app/cli/output.h"
#include "app/cli/progress.h"
#include "app/common/bundled.h"
#include "app/common/defines.h"
#include "app/common/files.h"
#include "app/common/kernel_names.h"
#include "app/common/messages.h"
#include "app/common/qt_text.h"
#include "app/toolchain/notebook.h"
#include "core/scenario/plan.h"
#include "core/simulation/first_launch.h"
#include "core/support/limits.h"
#include "core/support/text.h"

namespace warpglass::cli {
namespace {

constexpr int largest = std::numeric_limits<int>::max();

template <class Target, class Parse>
void take(const Options& options, const std::string& flag, Target& into, Parse parse) {
    if (const auto text = options.text(flag)) into = value_or_reject(parse(flag, *text));
}

template <class Target, class Enum>
void take_choice(const Options& options, const std::string& flag, Target& into, const Spellings<Enum>& spellings) {
    if (const auto text = options.text(flag)) into = value_or_reject(parse_choice(flag, *text, spellings));
}

template <class Target>
void take_count(const Options& options, const std::string& flag, Target& into, int least, int most = largest) {
    if (options.has(flag)) into = options.count(flag, least, most).value_or(least);
}

QStringList list_of(const Options& options, const std::string& flag) {
    QStringList list;
    for (const std::string& item : options.all(flag)) list << qt(item);
    return list;
}

void apply_symbols_and_knobs(const Options& options, Launch& launch) {
    for (const auto& [name, fill] : options.pairs("--symbol")) {
        const auto kernel = value_or_reject(launch.program->kernel(launch.kernel, launch.build));
        const std::string& wanted = name;
        const auto symbol = std::ranges::find_if(kernel->symbols, [&](const ptx::Symbol& each) {
            return each.name == wanted || short_name(each.name) == wanted;
        });
        if (symbol == kernel->symbols.end()) reject(problem(ProblemKind::UnknownSymbol, name));
        launch.symbols[symbol->name] = fill;
    }
    std::vector<Setting> knobs;
    for (Knob& knob : launch.knobs)
        knobs.push_back({knob.name, &knob.value, static_cast<double>(knob.least), static_cast<double>(knob.most)});
    for (const auto& [name, value] : options.pairs("--knob")) setting_named(knobs, name).assign(value);
}

void apply_launch_flags(const Options& options, Launch& launch) {
    if (options.has("--grid") && options.has("--threads"))
        reject(problem(ProblemKind::Contradiction, "--grid", "--threads"));
    if (options.has("--grid") || options.has("--threads")) {
        launch.grid.reset();
        launch.threads.reset();
        launch.made_up.grid = false;
    }
    if (options.has("--block")) launch.made_up.block = false;
    take(options, "--block", launch.block, parse_shape);
    take(options, "--grid", launch.grid, parse_shape);
    take(options, "--threads", launch.threads, parse_shape);
    take_count(options, "--regs", launch.regs, 0, 65535);
    take_count(options, "--barriers", launch.own.barriers, 0, 65535);
    take(options, "--smem", launch.own.static_smem, parse_size);
    if (options.has("--dyn-smem") || options.has("--smem-per-thread")) {
        launch.dynamic_smem = {};
        launch.smem_what_if.reset();
        launch.made_up.dynamic_smem = false;
    }
    take(options, "--dyn-smem", launch.dynamic_smem.bytes, parse_size);
    take(options, "--smem-per-thread", launch.dynamic_smem.per_thread, parse_size);
    take_choice(options, "--compile", launch.build, build_names);
    if (options.has("--arg")) {
        launch.arguments = options.all("--arg");
        launch.made_up.arguments = false;
        launch.made_up.enlarged = false;
    }
    apply_symbols_and_knobs(options, launch);
}

bool is_notebook(const QString& path) { return path.endsWith(".ipynb", Qt::CaseInsensitive); }

/// The textbook GPU has no compute capability of its own.
int sm_to_compile_for(const Architecture& arch) { return arch.major == 0 ? 80 : arch.sm_number(); }

std::shared_ptr<const Program> compiled(const Options& options, const QString& path, const std::string& text,
                                        const Architecture& arch) {
    CompileRequest request = compile_request(options, path, text, arch);
    // Naming an instance is asking for it, if the file doesn't make it itself.
    const QString wanted = qt(options.text("--kernel").value_or(""));
    if (wanted.endsWith('>')) request.instances << wanted;

    Compiled result = compile(request);
    const std::optional<Problem> stopped = error_of_kernel(result.outline, wanted.toStdString());
    if (stopped && result.program) reject(*stopped);
    for (const Skipped& skipped : result.skipped) remark(describe(skipped));
    if (!result.program && result.program.error().kind == ProblemKind::CompileFailed) {
        constexpr std::size_t most_errors = 8;
        for (std::size_t i = 1; i < std::min(result.errors.size(), most_errors); ++i) {
            const QString line = Messages::place(result.errors[i].place) + ": error: " + result.errors[i].text;
            result.program.error().details.front() += '\n' + line.toStdString();
        }
    }
    return value_or_reject(std::move(result.program));
}

std::shared_ptr<const Program> program_from(const Options& options, const QString& path, const std::string& text,
                                            const Architecture& arch) {
    if (is_cuda(path, text)) return compiled(options, path, text, arch);
    // With --regs, ptxas need not be asked.
    if (options.has("--regs")) return value_or_reject(load_ptx(shown_name(path), text, std::nullopt));
    return value_or_reject(load_ptx(shown_name(path), text, sm_to_compile_for(arch)));
}

Launch launch_from_code(const Options& options, const QString& path, const std::string& text, const Scenario& scenario,
                        Build build) {
    std::optional<Progress> progress;
    if (!options.swept_define) progress.emplace("Compiling");  // a sweep shows its own
    const Architecture arch = value_or_reject(gpu_of(scenario)).arch;
    const auto program = program_from(options, path, text, arch);
    auto kernel = choose_kernel(value_or_reject(program->kernel_names()), options.text("--kernel").value_or(""));
    if (!kernel) reject(std::move(kernel.error()).at({shown_name(path)}));

    Launch launch = bare_launch(program, *kernel, build);
    launch.regs = std::min(launch.regs, arch.max_regs_per_thread);  // a compiler for this GPU would spill the rest
    apply_launch_flags(options, launch);
    const Decided decided{.block = options.has("--block"),
                          .size = launch.grid || launch.threads,
                          .dynamic_smem = options.has("--dyn-smem") || options.has("--smem-per-thread"),
                          .arguments = options.has("--arg")};
    launch = make_up_arguments(launch, decided);
    apply_symbols_and_knobs(options, launch);
    if (launch.made_up.arguments) remark_once("Arguments made up: " + qt(joined(launch.arguments, " ")));
    return launch;
}

/// A scenario holds its PTX, and PTX is compiled already.
void remark_on_compiler_flags(const Options& options) {
    for (const char* flag : {"-D", "-I", "--compiler", "--instantiate"}) {
        if (options.has(flag)) remark_once(QString("%1 has no effect here, since nothing is compiled.").arg(flag));
    }
    if (options.swept_define) reject(problem(ProblemKind::Worded, "--over define needs a .cu file to compile."));
}

void remark_on_another_gpu(const Scenario& scenario) {
    const int sm = sm_to_compile_for(value_or_reject(gpu_of(scenario)).arch);
    for (const Launch& launch : scenario.launches) {
        const ProgramText& text = launch.program->text();
        if (!launch.program->depends_on_gpu() || text.sm == sm) continue;
        remark_once(
            QString(
                "%1 tests __CUDA_ARCH__, and was compiled for another GPU. Run its source to compile it for this one.")
                .arg(qt(text.name)));
    }
}

/// A bundled kernel or a saved scenario, with the flags on top.
ScenarioFile with_flags(const Options& options, ScenarioFile file) {
    remark_on_compiler_flags(options);
    apply_chip_flags(options, file.scenario);
    if (options.has("--gpu")) remark_on_another_gpu(file.scenario);
    apply_launch_flags(options, file.scenario.launches[chosen_launch(options, file.scenario)]);
    return file;
}

}  // namespace

std::string input_text(const Options& options, const QString& path) {
    TextFile file = value_or_reject(read_text_file(path, qt(options.text("--encoding").value_or(""))));
    if (file.notice) remark_once(Messages::of(*file.notice));
    return std::move(file.text);
}

bool is_cuda(const QString& path, const std::string& text) {
    return is_notebook(path) || kind_of(path, text) == FileKind::Cuda;
}

CompileRequest compile_request(const Options& options, const QString& path, const std::string& text,
                               const Architecture& arch) {
    const QFileInfo file(path == "-" ? "stdin.cu" : path);
    CompileRequest request{.source = {file.fileName().toStdString(), text},
                           .folder = file.absolutePath(),
                           .include_folders = list_of(options, "-I"),
                           .defines = list_of(options, "-D"),
                           .instances = list_of(options, "--instantiate"),
                           .sm = sm_to_compile_for(arch),
                           .encoding = qt(options.text("--encoding").value_or(""))};
    take_choice(options, "--compiler", request.compiler, compiler_names);
    if (is_notebook(path)) {
        const auto cell = options.count("--cell", 1, largest);
        const std::vector<SourceFile> files = value_or_reject(notebook_sources(request.source.name, text, cell));
        request.source = files.front();
        request.headers.assign(files.begin() + 1, files.end());
    }
    if (options.swept_define) {
        const auto& [name, value] = *options.swept_define;
        request.source = with_define(request.source, name, value);
        request.defines << qt(name + '=' + value);
    }
    return request;
}

void apply_chip_flags(const Options& options, Scenario& scenario) {
    if (const auto gpu = options.text("--gpu")) scenario.gpu = *gpu;
    for (const auto& [key, value] : options.pairs("--set")) {
        if (contains(key, ".")) {
            setting_named(policy_settings(scenario), key).assign(value);
        } else {
            scenario.overrides[key] = value;
        }
    }
    for (const auto& [name, spec] : options.pairs("--buffer")) scenario.buffers[name] = {spec};
    take(options, "--carveout", scenario.carveout, parse_size);
    take_choice(options, "--scheduler", scenario.scheduler, scheduler_names);
    take_choice(options, "--placement", scenario.placement, placement_names);
    take_choice(options, "--reconvergence", scenario.reconvergence, reconvergence_names);
    take_choice(options, "--warp-formation", scenario.warp_formation, warp_formation_names);
    take_choice(options, "--preemption", scenario.preemption, preemption_names);
    take_count(options, "--urgent-at", scenario.urgent_at, 0);
    if (options.has("--urgent-at") && !scenario.has_urgent_launch())
        reject(problem(ProblemKind::Worded, "--urgent-at needs a scenario with two launches or more."));
    if (options.has("--preemption") && !scenario.has_urgent_launch())
        reject(problem(ProblemKind::Worded, "--preemption needs an urgent launch: see --urgent-at."));
    take_choice(options, "--policy", scenario.policy, policy_names);
    take_count(options, "--hardware-queues", scenario.hardware_queues, 1, 1024);
    take_count(options, "--max-blocks", scenario.max_blocks, 1);
    take_count(options, "--start-blocks", scenario.start_blocks, 1);
    take_count(options, "--max-cycles", scenario.max_cycles, 1, limits::cycles);
    const auto clock = [](std::string_view flag, std::string_view text) {
        return parse_real(flag, text, slowest_clock, fastest_clock);
    };
    take(options, "--core-clock", scenario.core_clock, clock);
    take(options, "--mem-clock", scenario.mem_clock, clock);
    take(options, "--seed", scenario.seed, [](std::string_view flag, std::string_view text) {
        return parse_integer(flag, text, 0, std::numeric_limits<std::int64_t>::max());
    });
}

int chosen_launch(const Options& options, const Scenario& scenario) {
    const auto wanted = options.text("--kernel");
    if (!wanted) return 0;
    std::vector<std::string> kernels;
    for (const Launch& launch : scenario.launches) {
        if (std::ranges::count(kernels, launch.kernel) == 0) kernels.push_back(launch.kernel);
    }
    const std::string chosen = value_or_reject(choose_kernel(kernels, *wanted));
    return static_cast<int>(std::ranges::find(scenario.launches, chosen, &Launch::kernel) - scenario.launches.begin());
}

ScenarioFile scenario_from(const Options& options, Build default_build) {
    const std::string name = options.required("FILE");
    const QString path = qt(name);
    if (auto bundled = QFileInfo(path).isFile() ? std::nullopt : bundled_scenario(name)) {
        if (default_build == Build::Optimized) bundled->launches.front().build = default_build;
        return with_flags(options, {*bundled});
    }
    const std::string text = input_text(options, path);
    if (!is_notebook(path) && kind_of(path, text) == FileKind::Scenario) {
        ScenarioFile file = value_or_reject(parse_scenario_file(text, shown_name(path)));
        warn(file.warnings);
        return with_flags(options, std::move(file));
    }
    if (!is_cuda(path, text)) remark_on_compiler_flags(options);
    Scenario scenario;
    apply_chip_flags(options, scenario);
    scenario.launches = {launch_from_code(options, path, text, scenario, default_build)};
    return {scenario};
}

}  // namespace warpglass::cli
