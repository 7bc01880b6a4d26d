#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/analysis/access_profile.h"
#include "core/trace/run.h"

namespace warpglass {

/// The comment on each kind says what an advice's `found` and `best` are.
enum class AdviceKind : std::uint8_t {
    Uncoalesced,   ///< Sectors for each request of the line, and the fewest that would do.
    BankConflict,  ///< Bank passes for each request of the line, likewise.
    Divergence,    ///< The launch's warp efficiency, and 1. The line is the branch that splits most.
    PartialWarp,   ///< Threads in a block, and the next multiple of the warp size.
    Occupancy,     ///< Theoretical occupancy, and 1.
    Tail,          ///< Blocks in the last wave, and in a full one.
    Spill,         ///< Bytes spilled by each thread, and 0.
    Count
};

inline constexpr auto advice_names = spellings<AdviceKind>({{AdviceKind::Uncoalesced, "uncoalesced"},
                                                            {AdviceKind::BankConflict, "bank-conflict"},
                                                            {AdviceKind::Divergence, "divergence"},
                                                            {AdviceKind::PartialWarp, "partial-warp"},
                                                            {AdviceKind::Occupancy, "occupancy"},
                                                            {AdviceKind::Tail, "tail"},
                                                            {AdviceKind::Spill, "spill"}});

struct Advice {
    AdviceKind kind = AdviceKind::Uncoalesced;
    Place place;  ///< For advice about the whole launch, the kernel's first line.
    double found = 0;
    double best = 0;
    /// Roughly the share of the time that is lost. It ranks the advice, and is no promise of a gain.
    double weight = 0;
};

/// The part of the GPU that was busiest.
enum class Bottleneck : std::uint8_t { Issue, Shared, L1, L2, Dram, Count };

inline constexpr auto bottleneck_names = spellings<Bottleneck>({{Bottleneck::Issue, "issue"},
                                                                {Bottleneck::Shared, "shared"},
                                                                {Bottleneck::L1, "l1"},
                                                                {Bottleneck::L2, "l2"},
                                                                {Bottleneck::Dram, "dram"}});

struct Tuning {
    std::vector<Advice> advice;  ///< Costliest first; empty for well-tuned code.
    Bottleneck busiest = Bottleneck::Issue;
    double busy_share = 0;  ///< Of the run's time.

    /// If not, the run waited on latency more than on any throughput.
    bool has_reached_limit() const { return busy_share >= 0.6; }
};

/// `line_costs` are the launch's, from an AccessProfile.
Tuning advise(const Run& run, int launch, std::span<const AccessCost> line_costs);

}  // namespace warpglass
