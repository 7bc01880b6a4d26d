#include "app/cli/options.h"

#include <CLI/CLI.hpp>
#include <algorithm>

#include "core/support/text.h"

namespace warpglass::cli {
namespace {

struct Flag {
    const char* name;
    const char* value;
    const char* help;
};

const std::vector<Flag> gpu_flags{
    {"--gpu", "G", "sm_86, 8.6, a card such as rtx3080, textbook or gtx480-sim"},
    {"--set", "KEY=VALUE", "Override a figure of the GPU, or a policy's threshold; may be repeated"},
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

const std::vector<Flag> run_flags{
    {"--threads", "SHAPE", "The problem size, from which the grid follows"},
    {"--kernel", "NAME", "Needed when the file has several"},
    {"--arg", "VALUE", "Once per parameter: a number, or a buffer such as f32[4096]:iota"},
    {"--symbol", "NAME=BUFFER", "Fill a __constant__ or __device__ variable"},
    {"--knob", "NAME=N", "Set one of a bundled kernel's knobs, such as ways=8"},
    {"--compile", "HOW", "as-written or optimized"},
    {"--compiler", "NAME", "clang (default) or nvcc"},
    {"-I", "FOLDER", "Look for headers here too"},
    {"-D", "NAME[=VALUE]", "Define a macro"},
    {"--instantiate", "NAME<...>", "Compile this instance of a template"},
    {"--scheduler", "NAME", "gto, lrr, two-level or ccws"},
    {"--placement", "NAME", "round-robin or most-room"},
    {"--reconvergence", "NAME", "stack or independent"},
    {"--hardware-queues", "N", "1 as on Fermi, or 32 for Hyper-Q"},
    {"--max-blocks", "N", "A cap on resident blocks per SM"},
    {"--policy", "NAME", "none, dyncta, equalizer-energy or equalizer-performance"},
    {"--start-blocks", "N", "The policy's first block target"},
    {"--core-clock", "X", "1.0 is nominal"},
    {"--mem-clock", "X", "1.0 is nominal"},
    {"--max-cycles", "N", "Stop with status 3 after this many (default: 100 million)"},
    {"--seed", "N", "Shuffle the order of blocks and warps; 0 keeps it"},
};

struct Command {
    const char* name;
    const char* help;
    const char* file_help;
    std::vector<std::vector<Flag>> flags;
};

std::vector<Command> commands() {
    constexpr const char* runnable = "A .ptx, .cu or .warpglass file, a bundled kernel's name, or - for standard input";
    return {
        {"gpus", "List the GPUs, or the figures of one", nullptr, {gpu_flags}},
        {"kernels", "List the bundled kernels", nullptr, {}},
        {"occupancy",
         "How many blocks fit on an SM, and why",
         nullptr,
         {gpu_flags,
          shape_flags,
          resource_flags,
          {{"--batch", "FILE", "A CSV table of launches; - is standard input"}}}},
        {"suggest",
         "The block size that cudaOccupancyMaxPotentialBlockSize would give",
         nullptr,
         {gpu_flags, resource_flags, {{"--max-block", "N", "The largest block to consider"}}}},
        {"import",
         "Read kernels' figures from ptxas, nvlink, cuobjdump or Nsight Compute",
         "The log, or - for standard input",
         {}},
        {"run",
         "Simulate a launch",
         runnable,
         {gpu_flags,
          shape_flags,
          resource_flags,
          run_flags,
          {{"--dump", "K", "Print buffer K afterwards, counting parameters from 0"},
           {"--save", "FILE", "Write the scenario"}}}},
        {"sweep",
         "Simulate a range of launches and find the fastest",
         runnable,
         {{{"--over", "WHAT", "block, shape or max-blocks"}}, gpu_flags, shape_flags, resource_flags, run_flags}},
    };
}

}  // namespace

std::vector<std::string> Options::all(const std::string& flag) const {
    const auto found = values.find(flag);
    return found == values.end() ? std::vector<std::string>() : found->second;
}

std::optional<std::string> Options::text(const std::string& flag) const {
    const std::vector<std::string> given = all(flag);
    return given.empty() ? std::nullopt : std::optional(given.back());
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
    CLI::App app("Shows how a GPU schedules work. Cycles, times and energy are a model's, not hardware's.",
                 "warpglass-cli");
    app.set_version_flag("--version", WARPGLASS_VERSION);
    app.require_subcommand(1);
    app.add_flag("--json", options.json, "Print JSON");
    for (const Command& command : commands()) {
        CLI::App* sub = app.add_subcommand(command.name, command.help);
        // Declaring every command's flags takes as long as a small simulation.
        if (std::find(argv, argv + argc, std::string_view(command.name)) == argv + argc) continue;
        sub->add_flag("--json", options.json, "Print JSON");
        if (sub->get_name() == "sweep") sub->add_flag("--csv", options.csv, "Print CSV");
        if (command.file_help != nullptr)
            sub->add_option("FILE", options.values["FILE"], command.file_help)
                ->required()
                ->expected(1)
                ->allow_extra_args(false);
        for (const std::vector<Flag>& group : command.flags) {
            for (const Flag& flag : group) {
                sub->add_option(flag.name, options.values[flag.name], flag.help)
                    ->type_name(flag.value)
                    ->allow_extra_args(false);
            }
        }
    }
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        const bool names_no_command = app.get_subcommands().empty() && !app.remaining().empty();
        const int status = names_no_command ? app.exit(CLI::ExtrasError(app.remaining())) : app.exit(error);
        return status == 0 ? exit_answer : exit_bad_input;
    }
    options.command = app.get_subcommands().front()->get_name();
    return options;
}

}  // namespace warpglass::cli
