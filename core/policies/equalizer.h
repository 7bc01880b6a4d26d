#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "core/support/enum_array.h"

/// Modelled after Equalizer (Sethia and Mahlke, MICRO 2014). Its figures are recalled or chosen, so all are settings.
namespace warpglass {

/// Warps of one SM, averaged over an epoch's samples.
struct WarpCounters {
    float active = 0;
    float waiting = 0;           ///< For data from memory.
    float ready_for_alu = 0;     ///< But not issued.
    float ready_for_memory = 0;  ///< But not issued; global accesses only.

    WarpCounters& operator+=(const WarpCounters& other) {
        active += other.active;
        waiting += other.waiting;
        ready_for_alu += other.ready_for_alu;
        ready_for_memory += other.ready_for_memory;
        return *this;
    }
    WarpCounters divided_by(int count) const {
        const auto divisor = static_cast<float>(count);
        return {active / divisor, waiting / divisor, ready_for_alu / divisor, ready_for_memory / divisor};
    }
    bool operator==(const WarpCounters&) const = default;
};

enum class Diagnosis : std::uint8_t {
    CacheSensitive,
    ComputeIntensive,
    MemoryIntensive,
    Unsaturated,
    OutOfWork,
    None,
    Count
};

inline constexpr auto diagnosis_names = spellings<Diagnosis>({
    {Diagnosis::CacheSensitive, "cache-sensitive"},
    {Diagnosis::ComputeIntensive, "compute-intensive"},
    {Diagnosis::MemoryIntensive, "memory-intensive"},
    {Diagnosis::Unsaturated, "unsaturated"},
    {Diagnosis::OutOfWork, "out-of-work"},
    {Diagnosis::None, "none"},
});

/// In the order in which they are tried.
inline constexpr std::array equalizer_rules{Diagnosis::CacheSensitive, Diagnosis::ComputeIntensive,
                                            Diagnosis::MemoryIntensive, Diagnosis::Unsaturated, Diagnosis::OutOfWork};

enum class Goal : std::uint8_t { Energy, Performance, Count };

inline constexpr auto goal_names = spellings<Goal>({
    {Goal::Energy, "energy"},
    {Goal::Performance, "performance"},
});

enum class Vote : std::uint8_t { Down, Nominal, Up, Hold, Count };

inline constexpr auto vote_names = spellings<Vote>({
    {Vote::Down, "down"},
    {Vote::Nominal, "nominal"},
    {Vote::Up, "up"},
    {Vote::Hold, "hold"},
});

struct Action {
    int blocks = 0;  ///< -1, 0 or 1.
    Vote core = Vote::Nominal;
    Vote memory = Vote::Nominal;

    bool operator==(const Action&) const = default;
};

using ActionTable = EnumArray<Diagnosis, EnumArray<Goal, Action>>;

ActionTable standard_actions();

struct EqualizerSettings {
    int epoch = 4096;
    int sample_period = 128;
    double contention_blocks = 1;  ///< Rule 1's threshold, in blocks' worth of warps.
    double compute_blocks = 1;     ///< Rule 2's.
    double memory_warps = 2;       ///< Rule 3's.
    double waiting_share = 0.5;    ///< Rule 4's, of the active warps.
    int patience = 3;              ///< Epochs in a row that must ask before the block target moves.
    double majority = 0.5;         ///< A clock moves when more than this share of the SMs agree.
    double clock_step = 0.15;
    double busy_limit = 0.95;  ///< No clock runs slow if its parts would then be busier than this. 3 is no limit.
    int counts_waiting_as_queued = 0;  ///< 1 for the textbooks' reading of rule 1, which misfires.
    ActionTable actions = standard_actions();

    bool operator==(const EqualizerSettings&) const = default;
};

/// One rule's test: it holds when `value` exceeds `threshold`.
struct RuleTest {
    double value = 0;
    double threshold = 0;
};

RuleTest rule_test(Diagnosis rule, const WarpCounters& mean, int warps_per_block, const EqualizerSettings& settings);

/// The first rule that holds.
Diagnosis diagnose(const WarpCounters& mean, int warps_per_block, const EqualizerSettings& settings);

/// Holds back a change of block target until enough epochs in a row have asked for it.
class Patience {
public:
    /// Returns the change to make now.
    int ask(int change, int epochs_needed);
    /// How many epochs in a row have asked, the last one included.
    int streak() const { return streak_; }

private:
    int asked_ = 0;
    int streak_ = 0;
};

/// Which way a vote pushes a clock that stands at `level` (-1, 0 or 1).
int push_of(Vote vote, int level);

int level_after(std::span<const Vote> votes, int level, double majority);

/// The four counters can't tell a queue for memory from one for the SM's own units, and may miss a full L2. So we add
/// a check: whether parts that were busy for `load` of the time, at `level`, could keep up at the slow level.
bool can_run_slow(double load, int level, const EqualizerSettings& settings);

}  // namespace warpglass
