// Prints the model's cycles beside GPGPU-Sim's, and how fast the simulation ran.

#include <chrono>
#include <cmath>
#include <iostream>

#include "tests/support/support.h"

namespace {

void compare(const std::string& table) {
    using namespace warpglass;
    const std::vector<test::ReferenceRow> rows = test::reference_rows(table);
    double total_error = 0;
    double worst_error = 0;
    double instructions = 0;
    const auto start = std::chrono::steady_clock::now();
    fmt::print("{}\nkernel                blocks      core  mem  GPGPU-Sim  Warpglass   error\n", table);
    for (const test::ReferenceRow& row : rows) {
        const Run run = test::ok(simulate(row.scenario));
        const double error = 100 * (static_cast<double>(run.cycles) / row.cycles - 1);
        total_error += std::abs(error);
        worst_error = std::max(worst_error, std::abs(error));
        instructions += static_cast<double>(run.activity.instructions);
        fmt::print("{}{:11}{:11}{:+7.1f}%{}\n", row.label, row.cycles, run.cycles, error,
                   run.activity.instructions == row.warp_instructions ? "" : "  instruction counts differ");
    }
    const std::chrono::duration<double> seconds = std::chrono::steady_clock::now() - start;
    fmt::print("Mean error {:.1f}%, worst {:.1f}%. {:.1f} million warp instructions a second.\n\n",
               total_error / count_of(rows), worst_error, instructions / seconds.count() / 1e6);
}

}  // namespace

int main() try {
    compare("runs.csv");
    compare("held-out.csv");
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
