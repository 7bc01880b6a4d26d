#include "app/cli/options.h"

#include <CLI/CLI.hpp>
#include <algorithm>

#include "core/support/text.h"

namespace warpglass::cli {
namespace {

struct Flag {
    const char* name;
    const char* value;  ///< Null for a switch.
    const char* help;
};

const std::vector<Flag> gpu_flags{
    {"--gpu", "G", "sm_86, 8.6, a card such as rtx3080, textbook or gtx480-sim"},
    {"--set", "KEY=VALUE", "Override a figure of the GPU, or a policy's threshold; may be repeated"},
};

const std::vector<Flag> file_flags{
    {"--encoding", "NAME", "Of a file with no byte-order mark, such as GBK or Shift_JIS (default: UTF-8)"},
};

const std::vector<Flag> sweep_flags{
    {"--over", "WHAT", "block, shape, max-blocks or define"},
    {"--vary", "NAME=A,B,...", "With --over define: the macro and its values. Shapes and arguments may name it"},
    {"--csv", nullptr, "Print CSV"},
};

const std::vector<Flag> resource_flags{
    {"--regs", "N", "Registers per thread"},
    {"--smem", "BYTES", "Static shared memory per block: 24576, 24K or 24KiB"},
    {"--dyn-smem", "BYTES", "Dynamic shared memory per block"},
    {"--smem-per-thread", "BYTES", "Further dynamic shared memory per thread"},
    {"--carveout", "BYTES", "The SM's shared memory; the rest is L1 (default: the largest)"},
    {"--barriers", "N", "Barriers that a block uses"},
};

const std::vector<Flag> shape_flags{
    {"--block", "SHAPE", "Threads per block: 256 or 16x16"},
    {"--grid", "SHAPE", "Blocks in the grid"},
};

const std::vector<Flag> compiler_flags{
    {"--compiler", "NAME", "clang (default) or nvcc"},
    {"-I", "FOLDER", "Look for headers here too"},
    {"-D", "NAME[=VALUE]", "Define a macro"},
    {"--instantiate", "NAME<...>", "Compile this instance of a template"},
    {"--cell", "N", "Which of a notebook's cells with CUDA, counting from 1"},
};

const std::vector<Flag> run_flags{
    {"--threads", "SHAPE", "The problem size, from which the grid follows"},
    {"--kernel", "NAME", "Needed when the file has several"},
    {"--arg", "VALUE", "Once per parameter: a number, or a buffer such as f32[4096]:iota"},
    {"--buffer", "NAME=BUFFER", "A buffer that launches share, and that --arg @NAME points to"},
    {"--symbol", "NAME=BUFFER", "Fill a __constant__ or __device__ variable"},
    {"--knob", "NAME=N", "Set one of a bundled kernel's knobs, such as ways=8"},
    {"--compile", "HOW", "as-written or optimized"},
    {"--scheduler", "NAME", "gto, lrr, two-level or ccws"},
    {"--placement", "NAME", "round-robin or most-room"},
    {"--reconvergence", "NAME", "stack or independent"},
    {"--hardware-queues", "N", "1 as on Fermi, or 32 for Hyper-Q"},
    {"--warp-formation", "NAME", "in-order, or as a what-if even-first or by-column"},
    {"--urgent-at", "CYCLE", "The last of a scenario's launches arrives then, and goes before the others"},
    {"--preemption", "HOW", "drain or save: how an urgent launch gets room"},
    {"--max-blocks", "N", "A cap on resident blocks per SM"},
    {"--policy", "NAME", "none, dyncta, equalizer-energy or equalizer-performance"},
    {"--start-blocks", "N", "The policy's first block target"},
    {"--core-clock", "X", "1.0 is nominal"},
    {"--mem-clock", "X", "1.0 is nominal"},
    {"--max-cycles", "N", "Stop with status 3 after this many (default: 100 million)"},
    {"--estimate", nullptr, "Answer in seconds from a scale model, for a launch that is too large to simulate"},
    {"--seed", "N", "Shuffle the order of blocks and warps; 0 keeps it"},
};

const std::vector<Flag> exec_flags{
    {"-I", "FOLDER", "Look for headers here too"},
    {"-D", "NAME[=VALUE]", "Define a macro"},
    {"--cell", "N", "Which of a notebook's cells with CUDA, counting from 1"},
    {"--compile", "HOW", "optimized (default) or as-written"},
    {"--no-check", nullptr, "Don't look for races and other mistakes; it is faster, and uses every core"},
    {"--strict", nullptr, "End with status 3 if there are findings"},
    {"--time", nullptr, "Give each launch its model time, as --json does"},
    {"--save", "FILE", "Write a launch as a scenario, with its real data"},
    {"--launch", "K", "The one to save, counting from 0 (default: one in trouble, else the longest)"},
};

struct Command {
    const char* name;
    const char* help;
    const char* file_help;
    std::vector<std::vector<Flag>> flags;
    bool takes_many_files = false;
    bool needs_file = true;
};

std::vector<Command> commands() {
    constexpr const char* runnable =
        "A .cu, .ipynb, .ptx or .warpglass file, a bundled kernel's name, or - for standard input";
    return {
        {"gpus", "List the GPUs, or the figures of one", nullptr, {gpu_flags}},
        {.name = "kernels",
         .help = "List a file's kernels, templates too, or else the bundled ones",
         .file_help = "A .cu, .ipynb, .ptx or .warpglass file",
         .flags = {gpu_flags, compiler_flags, file_flags},
         .needs_file = false},
        {"occupancy",
         "How many blocks fit on an SM, and why",
         nullptr,
         {gpu_flags,
          shape_flags,
          resource_flags,
          file_flags,
          {{"--batch", "FILE", "A CSV table of launches; - is standard input"}}}},
        {"suggest",
         "The block size that cudaOccupancyMaxPotentialBlockSize would give",
         nullptr,
         {gpu_flags, resource_flags, {{"--max-block", "N", "The largest block to consider"}}}},
        {"import",
         "Read figures of kernels and GPUs from ptxas, nvlink, cuobjdump, Nsight Compute or deviceQuery",
         "The log, or - for standard input",
         {file_flags}},
        {"run",
         "Simulate a launch",
         runnable,
         {gpu_flags,
          shape_flags,
          resource_flags,
          run_flags,
          compiler_flags,
          file_flags,
          {{"--check", nullptr, "Look for races, reads of memory that was never written, and bad shuffles"},
           {"--dump", "K", "Print buffer K afterwards, counting parameters from 0"},
           {"--jobs", "N", "The most threads to use, which never changes the result (default: one a core)"},
           {"--save", "FILE", "Write the scenario"}}}},
        {.name = "exec",
         .help = "Build a whole program, run its main() with your rights, and check it; its arguments follow --",
         .file_help = "The program's .cu and .cpp files, or an .ipynb",
         .flags = {gpu_flags, exec_flags, file_flags},
         .takes_many_files = true},
        {"sweep",
         "Simulate a range of launches and find the fastest",
         runnable,
         {sweep_flags, gpu_flags, shape_flags, resource_flags, run_flags, compiler_flags, file_flags}},
        {"student-copy",
         "Write a copy of a lesson that has no answers or solutions",
         "The teacher's lesson",
         {{{"--save", "FILE", "Where to write the copy"}}}},
        {.name = "grade",
         .help = "Mark students' files against the teacher's lesson",
         .file_help = "The teacher's lesson, and then the submissions or folders of them",
         .flags = {{{"--csv", nullptr, "Print CSV"}}},
         .takes_many_files = true},
    };
}

void declare(CLI::App& app, const Command& command, Options& options) {
    app.add_flag("--json", options.json, "Print JSON");
    if (command.file_help != nullptr) {
        CLI::Option* file =
            app.add_option("FILE", options.values["FILE"], command.file_help)->required(command.needs_file);
        if (!command.takes_many_files) file->expected(1)->allow_extra_args(false);
    }
    for (const std::vector<Flag>& group : command.flags) {
        for (const Flag& flag : group) {
            if (flag.value == nullptr) {
                app.add_flag(flag.name, options.switches[flag.name], flag.help);
            } else {
                app.add_option(flag.name, options.values[flag.name], flag.help)
                    ->type_name(flag.value)
                    ->allow_extra_args(false);
            }
        }
    }
}

}  // namespace

bool Options::has(const std::string& flag) const {
    if (const auto found = switches.find(flag); found != switches.end()) return found->second;
    return !all(flag).empty();
}

std::vector<std::string> Options::all(const std::string& flag) const {
    const auto found = values.find(flag);
    if (found == values.end()) return {};
    return found->second;
}

std::optional<std::string> Options::text(const std::string& flag) const {
    const std::vector<std::string> given = all(flag);
    if (given.empty()) return std::nullopt;
    return given.back();
}

std::string Options::required(const std::string& flag) const {
    const auto given = text(flag);
    if (!given) reject(problem(ProblemKind::MissingOption, flag));
    return *given;
}

std::optional<int> Options::count(const std::string& flag, int least, int most) const {
    const auto given = text(flag);
    if (!given) return std::nullopt;
    return static_cast<int>(value_or_reject(parse_integer(flag, *given, least, most)));
}

std::map<std::string, std::string> Options::pairs(const std::string& flag) const {
    std::map<std::string, std::string> pairs;
    for (const std::string& pair : all(flag)) {
        const std::size_t equals = pair.find('=');
        if (equals == std::string::npos) reject(problem(ProblemKind::NotKeyValue, fmt::format("{} {}", flag, pair)));
        pairs[std::string(trimmed(pair.substr(0, equals)))] = pair.substr(equals + 1);
    }
    return pairs;
}

std::variant<Options, int> parse_options(int argc, const char* const* argv) {
    Options options;
    // What follows `exec ... --` is the program's, whatever it looks like.
    const char* const* dashes = std::find(argv, argv + argc, std::string_view("--"));
    if (dashes != argv + argc && std::find(argv, dashes, std::string_view("exec")) != dashes) {
        options.program_arguments.assign(dashes + 1, argv + argc);
        argc = static_cast<int>(dashes - argv);
    }
    CLI::App app("Shows how a GPU schedules work. Cycles, times and energy are a model's, not hardware's.",
                 "warpglass-cli");
    app.set_version_flag("--version", WARPGLASS_VERSION);
    app.require_subcommand(1);
    app.add_flag("--json", options.json, "Print JSON");
    for (const Command& command : commands()) {
        CLI::App* sub = app.add_subcommand(command.name, command.help);
        // Declaring every command's flags takes as long as a small simulation.
        if (std::find(argv, argv + argc, std::string_view(command.name)) != argv + argc)
            declare(*sub, command, options);
    }
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        const bool names_no_command = app.get_subcommands().empty() && !app.remaining().empty();
        if (names_no_command) {
            app.exit(CLI::ExtrasError(app.remaining()));
            return exit_bad_input;
        }
        const int status = app.exit(error);
        return status == 0 ? exit_answer : exit_bad_input;
    }
    options.command = app.get_subcommands().front()->get_name();
    return options;
}

}  // namespace warpglass::cli
