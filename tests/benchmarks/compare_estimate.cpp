// Holds estimates against full runs: compare-estimate [--sweeps] [GPU [KERNEL...]]

#include <QCoreApplication>
#include <cmath>
#include <limits>
#include <map>
#include <numeric>

#include "core/simulation/estimate.h"
#include "tests/support/support.h"

namespace warpglass::test {
namespace {

struct Row {
    std::string kernel;
    Dim3 threads;
    Dim3 block;
    std::vector<std::string> arguments;
    bool takes_any_block = true;
};

std::vector<Row> rows() {
    const Dim3 flat{256};
    const Dim3 square{16, 16};
    const auto million = [](int count) { return Dim3{count << 20}; };
    return {{"add", million(16), flat, {"f32[n]", "f32[n]", "f32[n]"}},
            {"read_only", million(16), flat, {"f32[1]", "f32[n]"}},
            {"grid_stride", {1 << 18}, flat, {"f32[64*n]", "f32[64*n]", "64*n"}},
            {"strided", million(8), flat, {"f32[n]", "f32[8*n]"}},
            {"arithmetic", million(4), flat, {"f32[n]", "64"}},
            {"arithmetic", {240'128}, flat, {"f32[n]", "1024"}},  // a tail wave
            {"table", million(4), flat, {"f32[n]", "f32[1048576]", "1048576"}},
            {"gather", million(4), flat, {"f32[n]", "f32[262144]", "i32[n]:random(0,262143)"}},
            {"triangle", million(2), flat, {"f32[n]", "256"}},
            {"random_work", million(2), flat, {"f32[n]", "i32[blocks]:random(1,256)"}, false},
            {"histogram", million(4), flat, {"i32[256]", "i32[n]:random(0,255)"}},
            {"reduce", million(4), flat, {"f32[1]", "f32[n]"}, false},
            {"transpose", {3072, 3072}, square, {"f32[n]", "f32[n]", "width"}},
            {"stencil", {3072, 3072}, square, {"f32[n]", "f32[n]", "width"}},
            {"naive_product", {768, 768}, square, {"f32[n]", "f32[n]", "f32[n]", "width", "128"}},
            {"tiled_product", {1024, 1024}, square, {"f32[n]", "f32[n]", "f32[n]", "width", "128"}, false}};
}

struct Timings {
    Run full;
    Estimate guess;
};

Timings time_both_ways(const std::string& gpu, const Row& row, Dim3 block) {
    // A fifth of the usual budget, so that these launches are as hard to estimate as ones five times their size.
    const EstimateOptions options{.budget = EstimateOptions{}.budget / 5};
    static const auto program = cuda_program(data_text("estimate.cu"));
    Scenario scenario = scenario_of(program, {}, block, row.arguments, Build::Optimized);
    Launch& launch = scenario.launches.front();
    scenario.gpu = gpu;
    launch.kernel = row.kernel;
    launch.grid.reset();
    launch.threads = row.threads;
    launch.regs = launch.own.regs;
    Run full = ok(simulate(scenario));
    Estimate guess = ok(estimate(*full.plan, options));
    return {std::move(full), std::move(guess)};
}

void compare_picks(const std::string& gpu, const std::vector<Row>& chosen) {
    const std::vector<Dim3> flat{{64}, {128}, {256}, {512}, {1024}};
    const std::vector<Dim3> tiles{{8, 8}, {32, 4}, {16, 16}, {8, 32}, {32, 32}};
    for (const Row& row : chosen) {
        if (!row.takes_any_block) continue;
        std::map<double, double> full_by_estimated;
        double best = std::numeric_limits<double>::infinity();
        for (const Dim3 block : row.block.y == 1 ? flat : tiles) {
            if (row.threads.x % block.x != 0) continue;
            const auto [full, guess] = time_both_ways(gpu, row, block);
            full_by_estimated[guess.time_us] = full.time_us;
            best = std::min(best, full.time_us);
        }
        fmt::print("{:14} the estimate's pick is {:.1f}% slower than the best full run\n", row.kernel,
                   100 * (full_by_estimated.begin()->second / best - 1));
    }
}

void compare_times(const std::string& gpu, const std::vector<Row>& chosen) {
    std::vector<double> errors;
    for (const Row& row : chosen) {
        const auto [full, guess] = time_both_ways(gpu, row, row.block);
        errors.push_back(std::abs(guess.time_us / full.time_us - 1));
        fmt::print(
            "{:14} full {:8.1f} us, estimate {:8.1f} us, {:+6.1f}%; {:3} SMs, {:5.1f}% of the blocks, {} doubts\n",
            row.kernel, full.time_us, guess.time_us, 100 * (guess.time_us / full.time_us - 1), guess.model_sms,
            100 * share(guess.timed_blocks, guess.blocks), guess.doubts.size());
    }
    if (errors.empty()) return;
    fmt::print("mean {:.1f}%, worst {:.1f}%\n",
               100 * share(std::accumulate(errors.begin(), errors.end(), 0.0), errors.size()),
               100 * std::ranges::max(errors));
}

void compare(std::vector<std::string> words) {
    const bool sweeps = std::erase(words, "--sweeps") > 0;
    const std::string gpu = words.empty() ? "a100" : words.front();
    std::vector<Row> chosen = rows();
    if (words.size() > 1)
        std::erase_if(chosen, [&](const Row& row) { return std::ranges::count(words, row.kernel) == 0; });
    if (sweeps) return compare_picks(gpu, chosen);
    compare_times(gpu, chosen);
}

}  // namespace
}  // namespace warpglass::test

// NOLINTNEXTLINE(bugprone-exception-escape): the exception says what went wrong
int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    warpglass::test::compare({argv + 1, argv + argc});
}
