#pragma once

#include <optional>
#include <vector>

#include "core/trace/run.h"

/// The figures that the views and the command line show, so that both show the same.
namespace warpglass {

struct Summary {
    StateCycles states;
    std::int64_t resident_warp_cycles = 0;
    double warp_efficiency = 0;
    double branch_efficiency = 1;
    double theoretical_occupancy = 0;
    double achieved_occupancy = 0;  ///< Resident warps over warp slots, while an SM has any.
    double issue_slot_use = 0;
    double l1_load_miss_rate = 0;
    double l2_load_miss_rate = 0;
    std::int64_t branches = 0;
    std::int64_t split_branches = 0;
};

Summary summarize(const Run& run);

/// Per thread. Registers below the kernel's need are a cap, and the rest of its values live in local memory. A count
/// that was imported, or given for a file of PTX, is a fact and spills nothing.
int spill_bytes(const Launch& launch);

struct LineSummary {
    Place place;
    std::int64_t warps = 0;
    std::int64_t divergent_warps = 0;
    std::int64_t issues = 0;
    double warp_efficiency = 0;
    StateCycles warp_cycles;
};

/// One entry for each of the kernel's `lines`, in that order.
std::vector<LineSummary> summarize_lines(const Run& run, int launch);

struct LinkUse {
    std::int64_t read_bytes = 0;
    std::int64_t written_bytes = 0;
    double share_of_limit = 0;  ///< Of the run's time, the part in which the link was busy.
};

EnumArray<Link, LinkUse> link_use(const Run& run);

/// The blocks on one SM at `cycle`, oldest first, as indices into the run's `blocks`.
std::vector<int> resident_blocks(const Run& run, int sm, Cycle cycle);
bool is_paused(const Run& run, int block, Cycle cycle);
/// How many blocks have started by `cycle`.
std::int64_t blocks_started(const Run& run, Cycle cycle);
std::int64_t total_blocks(const Plan& plan);
/// The index of the block that holds `slot` at `cycle`.
std::optional<int> block_in_slot(const Run& run, int sm, int slot, Cycle cycle);

/// A block arriving at an SM or leaving it.
struct BlockEvent {
    Cycle cycle = 0;
    bool arrives = true;
    int block = 0;
};

/// In order of time, with a leaving block before the one that takes its place.
std::vector<BlockEvent> block_events(const Run& run, int sm);

// Model time in microseconds, and back. A clock may change each epoch; past the run's end, the last one goes on.
double time_at(const Run& run, double cycle);
double cycle_at(const Run& run, double time_us);

struct Progress {
    double time_us = 0;
    double energy_uj = 0;
};

/// What `run` had spent when it had issued this many instructions; unset if it hasn't yet.
std::optional<Progress> progress_at(const Run& run, std::int64_t instructions);

}  // namespace warpglass
