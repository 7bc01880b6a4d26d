// Holds the register estimate against ptxas: compare-registers SM FILE...
// SM is a number such as 86, and each FILE is CUDA or PTX.

#include <QCoreApplication>
#include <QFileInfo>
#include <cmath>
#include <numeric>

#include "app/common/files.h"
#include "app/toolchain/compile.h"
#include "core/simulation/first_launch.h"
#include "tests/support/support.h"

namespace warpglass::test {
namespace {

constexpr int fewest_regs = 32;
constexpr int most_regs = 200;
constexpr double tolerance = 0.2;

Result<std::shared_ptr<const Program>> program_in(const QFileInfo& path, int sm) {
    const Result<std::string> text = read_text(path.filePath());
    if (!text) return failure(text.error());
    const std::string name = path.fileName().toStdString();
    if (path.suffix() == "ptx") return load_ptx(name, *text, sm);
    return compile({.source = {name, *text}, .folder = path.absolutePath(), .sm = sm}).program;
}

/// Prints each kernel that is in range, and adds its error to `errors`.
void compare_kernels(const Program& measured, std::vector<double>& errors) {
    ProgramText text = measured.text();
    text.measured_regs.clear();
    const auto unmeasured = std::make_shared<const Program>(std::move(text));
    for (const auto& [kernel, regs] : measured.text().measured_regs) {
        if (regs < fewest_regs || regs > most_regs) continue;
        const Result<Launch> launch =
            attempt([&, name = kernel] { return bare_launch(unmeasured, name, Build::Optimized); });
        if (!launch) continue;
        const double error = static_cast<double>(launch->regs - regs) / regs;
        fmt::print("{:5} {:8} {:+5.0f}%  {} {}\n", regs, launch->regs, 100 * error, measured.text().name, kernel);
        errors.push_back(std::abs(error));
    }
}

int compare(int sm, const QStringList& files) {
    fmt::print("ptxas estimate  error\n");
    std::vector<double> errors;
    for (const QString& path : files) {
        const auto program = program_in(QFileInfo(path), sm);
        if (program && !(*program)->text().measured_regs.empty()) {
            compare_kernels(**program, errors);
        } else {
            fmt::print("left out, as ptxas gave no count: {}\n", path.toStdString());
        }
    }
    if (errors.empty()) {
        fmt::print("no kernel has {} to {} registers\n", fewest_regs, most_regs);
        return 1;
    }
    const double mean = std::accumulate(errors.begin(), errors.end(), 0.0) / count_of(errors);
    const auto misses = std::ranges::count_if(errors, [](double error) { return error > tolerance; });
    fmt::print("{} kernels: mean {:.1f}%, worst {:.0f}%, {} off by over {:.0f}%\n", errors.size(), 100 * mean,
               100 * std::ranges::max(errors), misses, 100 * tolerance);
    return 0;
}

}  // namespace
}  // namespace warpglass::test

// NOLINTNEXTLINE(bugprone-exception-escape): the exception says what went wrong
int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    if (arguments.size() < 3 || arguments[1].toInt() <= 0) {
        fmt::print(stderr, "usage: compare-registers SM FILE...\n");
        return 2;
    }
    return warpglass::test::compare(arguments[1].toInt(), arguments.mid(2));
}
