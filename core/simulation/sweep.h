#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "core/trace/run.h"

namespace warpglass {

enum class SweepOver : std::uint8_t { Block, Shape, MaxBlocks, Count };

inline constexpr Spellings<SweepOver> sweep_names{{"block", "shape", "max-blocks"}};

struct SweepPoint {
    Scenario scenario;
    Dim3 block;
    int blocks_per_sm = 0;
    double occupancy = 0;
};

struct SweepResult {
    std::optional<Problem> problem;
    std::optional<Fault> fault;
    Cycle cycles = 0;
    double time_us = 0;
    double energy_uj = 0;
    double achieved_occupancy = 0;

    bool has_time() const { return !problem && !fault; }
};

/// The launches to compare: one problem, with one figure of the launch at `index` varied.
Result<std::vector<SweepPoint>> sweep_points(const Scenario& scenario, int index, SweepOver over);

/// Runs the points on every core. `report` is called from any thread, one call at a time, in no fixed order.
void run_sweep(const std::vector<SweepPoint>& points, const std::function<void(int, const SweepResult&)>& report,
               const std::function<bool()>& is_cancelled);

/// The index of the shortest time.
std::optional<int> fastest(const std::vector<std::optional<SweepResult>>& results);

}  // namespace warpglass
