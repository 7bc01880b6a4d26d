#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <functional>
#include <string>
#include <vector>

namespace warpglass::test {

// docs/performance.md gives their figures and methods.

void benchmark_speed();
void benchmark_scaling();
void benchmark_start();
void benchmark_sliders();
void benchmark_new_animation();
void benchmark_frames();
void benchmark_scrubbing();
void benchmark_pause();

/// Opens the real window, and ends the process once that has been painted.
[[noreturn]] void run_to_first_frame();

inline double milliseconds_of(const std::function<void()>& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

inline void report(const std::string& what, std::vector<double> times) {
    std::ranges::sort(times);
    fmt::print("{:<44} median {:6.1f} ms, 99th percentile {:6.1f}, worst {:6.1f}, of {}\n", what,
               times[times.size() / 2], times[times.size() * 99 / 100], times.back(), times.size());
}

}  // namespace warpglass::test
