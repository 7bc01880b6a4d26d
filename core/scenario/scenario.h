#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "core/execution/paths.h"
#include "core/execution/warp_formation.h"
#include "core/gpu/overrides.h"
#include "core/policies/dyncta.h"
#include "core/policies/equalizer.h"
#include "core/policies/placement.h"
#include "core/policies/warp_scheduler.h"
#include "core/scenario/program.h"
#include "core/support/dim3.h"
#include "core/support/storage.h"

namespace warpglass {

/// A number of the kernel's own that gets a slider, and that arguments can name.
struct Knob {
    std::string name;
    int value = 0;
    int least = 0;
    int most = 0;

    bool operator==(const Knob&) const = default;
};

/// An amount of shared memory: so much per block, plus so much per thread.
struct SharedSize {
    int bytes = 0;
    int per_thread = 0;

    std::int64_t for_block(Dim3 block) const { return bytes + per_thread * block.count(); }
    bool operator==(const SharedSize&) const = default;
};

enum class RegsOrigin : std::uint8_t { Estimated, Measured, Imported, Count };

inline constexpr auto regs_origin_names = spellings<RegsOrigin>(
    {{RegsOrigin::Estimated, "estimated"}, {RegsOrigin::Measured, "ptxas"}, {RegsOrigin::Imported, "imported"}});

/// The kernel's own figures, to which the sliders can return.
struct OwnFigures {
    Dim3 block{256};
    int regs = 32;
    RegsOrigin regs_origin = RegsOrigin::Estimated;
    std::optional<int> static_smem;  ///< Imported; else the PTX says.
    std::optional<int> barriers;
    /// What it would use but for its `__launch_bounds__` or `__maxnreg__`; unset when they don't bind.
    std::optional<int> uncapped_regs;

    bool operator==(const OwnFigures&) const = default;
};

/// The parts of a launch that we invented, because neither the user nor the source gave them.
struct MadeUp {
    bool arguments = false;
    bool block = false;
    bool grid = false;
    bool dynamic_smem = false;
    bool enlarged = false;          ///< Buffers were grown or padded until the kernel stayed inside them.
    std::set<int> given_arguments;  ///< Among made-up ones, those that the user has since set.

    bool any() const { return arguments || block || grid || dynamic_smem; }
    bool operator==(const MadeUp&) const = default;
};

struct Launch {
    std::shared_ptr<const Program> program;
    std::string kernel;  ///< As in the PTX.
    Build build = Build::AsWritten;
    std::string stands_in_for;  ///< The name of an imported kernel whose code we don't have.
    OwnFigures own;

    Dim3 block{256};
    std::optional<Dim3> grid;     ///< Pinned.
    std::optional<Dim3> threads;  ///< The problem size. With neither, the GPU's threads times `waves`.
    double waves = 2.5;
    int regs = 32;
    SharedSize dynamic_smem;
    std::optional<SharedSize> smem_what_if;  ///< The block's total for occupancy, whatever the kernel needs.

    std::vector<std::string> arguments;
    std::map<std::string, std::string> symbols;  ///< Fills for `__constant__` and `__device__` variables.
    std::vector<Knob> knobs;
    int stream = 0;
    MadeUp made_up;

    bool operator==(const Launch&) const = default;
};

/// A buffer that belongs to the scenario, so that launches can share it. An argument `@name` points to it.
struct SharedBuffer {
    std::string spec;  ///< As an argument: `f32[1024]:iota`. Or pointers: `ptr[2]:@left,@right+4`.
    // Of memory that was taken from a running program:
    std::optional<std::uint64_t> address;  ///< Kept, since other buffers may hold pointers to it.
    std::shared_ptr<const Bytes> data;     ///< In place of the spec's fill. What it leaves out is zero.

    bool operator==(const SharedBuffer& other) const;
};

enum class Policy : std::uint8_t { None, Dyncta, EqualizerEnergy, EqualizerPerformance, Count };

inline constexpr auto policy_names = spellings<Policy>({{Policy::None, "none"},
                                                        {Policy::Dyncta, "dyncta"},
                                                        {Policy::EqualizerEnergy, "equalizer-energy"},
                                                        {Policy::EqualizerPerformance, "equalizer-performance"}});

constexpr bool is_equalizer(Policy policy) {
    return policy == Policy::EqualizerEnergy || policy == Policy::EqualizerPerformance;
}
constexpr Goal goal_of(Policy policy) { return policy == Policy::EqualizerEnergy ? Goal::Energy : Goal::Performance; }

/// How an urgent kernel gets room: it waits for running blocks to end, or they are saved and later restored.
enum class Preemption : std::uint8_t { Drain, Save, Count };

inline constexpr auto preemption_names =
    spellings<Preemption>({{Preemption::Drain, "drain"}, {Preemption::Save, "save"}});

inline constexpr double slowest_clock = 0.1;
inline constexpr double fastest_clock = 10;

/// Everything that a run depends on. What is unset comes from the GPU.
struct Scenario {
    std::string gpu = "textbook";
    Overrides overrides;
    std::optional<int> carveout;
    std::map<std::string, SharedBuffer> buffers;
    std::vector<Launch> launches;

    SchedulerKind scheduler = SchedulerKind::Gto;
    SchedulerSettings scheduler_settings;
    std::optional<Placement> placement;
    std::optional<Reconvergence> reconvergence;
    std::optional<int> hardware_queues;
    std::optional<int> max_blocks;

    WarpFormation warp_formation = WarpFormation::InOrder;
    std::optional<int> urgent_at;  ///< The cycle in which the last of several launches arrives, to go before the rest.
    Preemption preemption = Preemption::Drain;

    Policy policy = Policy::None;
    std::optional<int> start_blocks;
    EqualizerSettings equalizer;
    DynctaSettings dyncta;

    double core_clock = 1;
    double mem_clock = 1;
    Cycle max_cycles = 100'000'000;
    std::uint64_t seed = 0;  ///< 0 keeps blocks and warps in their natural order.

    int epoch_cycles() const { return policy == Policy::Dyncta ? dyncta.period : equalizer.epoch; }
    bool has_urgent_launch() const { return urgent_at && launches.size() > 1; }
    /// A stand-in shows where blocks go, and must never be given a time.
    bool has_stand_in() const;
    bool operator==(const Scenario&) const = default;
};

/// The policies' thresholds, pointing into `scenario`. Keys start with `equalizer.`, `dyncta.` or `scheduler.`.
std::vector<Setting> policy_settings(Scenario& scenario);

}  // namespace warpglass
