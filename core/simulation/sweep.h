#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "core/trace/run.h"

namespace warpglass {

enum class SweepOver : std::uint8_t { Block, Shape, MaxBlocks, Count };

inline constexpr auto sweep_names = spellings<SweepOver>(
    {{SweepOver::Block, "block"}, {SweepOver::Shape, "shape"}, {SweepOver::MaxBlocks, "max-blocks"}});

struct SweepPoint {
    Scenario scenario;
    Dim3 block;
    int blocks_per_sm = 0;
    double occupancy = 0;
    std::int64_t bytes = 0;  ///< About the memory that running it takes.
    std::string define;      ///< `TILE=8`, in a sweep over a macro.
};

struct SweepResult {
    std::optional<Problem> problem;
    std::optional<Fault> fault;
    Cycle cycles = 0;
    double time_us = 0;
    double energy_uj = 0;
    double achieved_occupancy = 0;

    bool has_time() const { return !problem && !fault; }
    /// The GPU would refuse it. Other problems, such as running out of memory, are this computer's.
    bool cannot_launch() const { return problem && problem->kind == ProblemKind::CannotLaunch; }
};

/// The scenario as one point, described by its launch at `index`. Rejects a scenario that has no plan.
SweepPoint sweep_point(Scenario scenario, int index);

/// The launches to compare: one problem, with one figure of the launch at `index` varied.
Result<std::vector<SweepPoint>> sweep_points(const Scenario& scenario, int index, SweepOver over);

/// How many of the points may run at once within `budget` bytes: at least one.
int points_at_once(const std::vector<SweepPoint>& points, std::int64_t budget);

struct SweepOptions {
    /// Told the share of all the work that is done, from any thread but one call at a time.
    std::function<void(double)> report_progress;
};

/// Runs the points on as many cores as their memory allows. `report` is called from any thread, one call at a time,
/// in no fixed order. Whatever goes wrong with a point is its result's problem.
void run_sweep(const std::vector<SweepPoint>& points, const std::function<void(int, const SweepResult&)>& report,
               const std::function<bool()>& is_cancelled, const SweepOptions& options = {});

/// Times that differ by less than this share are too close for the model to put in order.
inline constexpr double sweep_tie_margin = 0.05;

struct Ranking {
    std::optional<int> fastest;  ///< The index of the shortest time.
    std::vector<int> ties;       ///< The other points that the model can't tell from it.
    int timed = 0;               ///< How many points have a time.

    /// Whether one point may be called the fastest.
    bool has_winner() const { return timed > 1 && ties.empty(); }
    bool is_among_best(int index) const;
};

Ranking rank(const std::vector<std::optional<SweepResult>>& results);

}  // namespace warpglass
