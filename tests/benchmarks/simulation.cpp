#include <cmath>
#include <map>
#include <stdexcept>

#include "tests/benchmarks/benchmarks.h"
#include "tests/support/support.h"

#ifdef __linux__
#include <sys/resource.h>
#endif

namespace warpglass::test {
namespace {

/// Ten times the grid needs ten times the buffers, and ten times any count of their elements.
std::vector<std::string> command_for(const CsvTable& table, const CsvRow& row, int scale) {
    const auto cell = [&](const std::string& column) { return std::string(row.cell(table.header.column(column))); };
    Dim3 grid = ok(parse_shape("grid", cell("grid")));
    (grid.y > 1 ? grid.y : grid.x) *= scale;
    std::vector<std::string> words{
        "run",           data_path("reference/" + cell("kernel") + ".ptx"), "--json", "--gpu", "gtx480-sim", "--grid",
        shape_text(grid)};
    words.insert(words.end(), {"--jobs", "1"});  // As GPGPU-Sim has.
    for (const char* column : {"block", "regs", "max_blocks", "scheduler", "core_clock", "mem_clock"})
        words.insert(words.end(), {"--" + replaced(column, "_", "-"), cell(column)});
    const std::string arguments = cell("args");
    for (const std::string_view argument : split(arguments, ' ')) {
        const bool is_a_count = contains(arguments, fmt::format("[{}]", argument));
        const std::string factor = fmt::format("*{}", scale);
        words.insert(words.end(), {"--arg", replaced(argument, "]", factor + ']') + (is_a_count ? factor : "")});
    }
    return words;
}

/// The fastest of five times for each command. They take turns, so that a busy spell slows them alike.
std::vector<double> fastest_times(const std::vector<std::vector<std::string>>& commands) {
    std::vector<double> best(commands.size(), HUGE_VAL);
    for (int round = 0; round < 5; ++round) {
        for (std::size_t i = 0; i < commands.size(); ++i) {
            best[i] = std::min(best[i], milliseconds_of([&] {
                                   const Outcome outcome = run_program("warpglass-cli", commands[i]);
                                   if (outcome.status != 0) throw std::runtime_error(outcome.err);
                               }));
        }
    }
    return best;
}

double geometric_mean(const std::vector<double>& values) {
    double sum = 0;
    for (const double value : values) sum += std::log(value);
    return std::exp(sum / count_of(values));
}

std::string peak_memory_of_children() {
#ifdef __linux__
    rusage usage{};
    getrusage(RUSAGE_CHILDREN, &usage);
    return fmt::format("{} MiB", usage.ru_maxrss / 1024);
#else
    return "not measured on this system";
#endif
}

}  // namespace

void benchmark_speed() {
    const CsvTable table = data_table("reference/runs.csv");
    std::map<std::string, std::vector<double>> by_kernel;
    for (const CsvRow& row : table.rows) {
        const double theirs = to_real(row.cell(table.header.column("cpu_seconds"))).value();
        const double ratio = 1000 * theirs / fastest_times({command_for(table, row, 1)})[0];
        by_kernel[std::string(row.cell(table.header.column("kernel")))].push_back(ratio);
        by_kernel["all rows"].push_back(ratio);
    }
    for (const auto& [kernel, ratios] : by_kernel)
        fmt::print("Against GPGPU-Sim, {:<25} {:.0f}x, at least {:.0f}x\n", kernel, geometric_mean(ratios),
                   std::ranges::min(ratios));
}

void benchmark_scaling() {
    const CsvTable table = data_table("reference/runs.csv");
    std::vector<double> ratios;
    std::string steepest;
    for (const CsvRow& row : table.rows) {
        const std::vector<double> times = fastest_times({command_for(table, row, 1), command_for(table, row, 10)});
        ratios.push_back(times[1] / times[0]);
        if (ratios.back() == std::ranges::max(ratios))
            steepest = fmt::format("{}, line {} of runs.csv", row.cell(table.header.column("kernel")), row.line);
    }
    fmt::print("Ten times the grid takes {:.1f}x the time, at most {:.1f}x ({}). Peak memory with buffers: {}\n",
               geometric_mean(ratios), std::ranges::max(ratios), steepest, peak_memory_of_children());
}

}  // namespace warpglass::test
