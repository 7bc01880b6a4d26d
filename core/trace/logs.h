#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/execution/access.h"
#include "core/execution/paths.h"
#include "core/gpu/cost.h"
#include "core/trace/totals.h"

/// The detail that is kept for one SM and one warp. Any other SM, warp or stretch is had by a replay.
namespace warpglass {

/// What a wait for memory waited on.
enum class Level : std::uint8_t { None, Shared, L1, L2, Dram, Stores };

constexpr int distance_of(Level level) {
    switch (level) {
        case Level::None: break;
        case Level::Shared:
        case Level::L1: return 1;
        case Level::L2:
        case Level::Stores: return 2;
        case Level::Dram: return 3;
    }
    return 0;
}

constexpr Level farther_of(Level a, Level b) { return distance_of(a) < distance_of(b) ? b : a; }

/// A warp slot's state from `start` until the next span's.
struct Span {
    std::uint32_t start = 0;
    std::uint32_t pc : 24 = 0;  ///< The instruction waited for, where there is one; else the one to issue.
    WarpState state : 4 = WarpState::Absent;
    Level level : 4 = Level::None;

    bool operator==(const Span&) const = default;
};

/// One use of an issue slot.
struct Issue {
    static constexpr std::uint32_t unknown = ~std::uint32_t{0};

    std::uint32_t cycle = 0;
    std::uint32_t done = unknown;        ///< When its result is ready, or its store no longer holds the warp.
    std::uint32_t left_queue = unknown;  ///< For an access: when its last line left the load/store queue.
    int pc = 0;
    std::uint8_t slot = 0;
    Unit unit = Unit::Alu;
    Level level = Level::None;  ///< The farthest that an access went.

    bool operator==(const Issue&) const = default;
};

struct SmLog {
    int sm = 0;
    Cycle from = 0;
    Cycle to = 0;  ///< The first cycle that is not covered.
    bool is_full = false;
    /// A ready warp's span says Throttled. In which of its cycles it was eligible is kept apart, for all warps at
    /// once, since that can change with every cycle.
    std::vector<std::vector<Span>> slots;
    std::vector<std::uint32_t> contested_cycles;
    std::vector<WarpMask> passed_over;  ///< In each of those cycles.
    std::vector<Issue> issues;          ///< In order of cycle.

    bool covers(Cycle cycle) const { return from <= cycle && cycle < to; }
    /// The index of the slot's span that holds `cycle`; -1 before its first.
    int span_at(int slot, Cycle cycle) const;
    WarpState state_at(int slot, Cycle cycle) const;
    Cycle end_of(int slot, int span) const;
    /// The slot's state at `cycle`, and the first cycle in another, looking no further than `limit`.
    std::pair<WarpState, Cycle> stretch_at(int slot, Cycle cycle, Cycle limit) const;
    /// How many warps are in each state.
    EnumArray<WarpState, int> census(Cycle cycle) const;
    /// The cycles spent in each state over the whole log.
    StateCycles totals() const;
};

struct WarpId {
    int launch = 0;
    std::int64_t block = 0;
    int warp = 0;

    bool operator==(const WarpId&) const = default;
};

/// One instruction of the followed warp.
struct WarpStep {
    Cycle cycle = 0;
    int pc = 0;
    LaneMask lanes = 0;
    bool split = false;
    std::vector<Path> paths;            ///< As they stood before it ran.
    std::vector<std::uint64_t> values;  ///< 32 per operand: the sources before, then the destinations after.
    std::optional<Access> access;
};

struct WarpLog {
    WarpId id;

    LaneMask threads = 0;
    std::int64_t skipped = 0;  ///< Instructions that it ran before the first one logged.
    bool is_closed = false;    ///< The warp has ended, or the log is full.
    bool is_full = false;
    std::vector<WarpStep> steps;
};

/// What to keep in detail.
struct Watch {
    std::optional<int> sm;
    std::optional<WarpId> warp;
    Cycle from = 0;
    std::int64_t most_spans = 16'000'000;
    int most_steps = 10'000;

    bool operator==(const Watch&) const = default;
};

}  // namespace warpglass
