#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/gpu/architecture.h"
#include "core/support/dim3.h"
#include "core/support/enum_array.h"
#include "core/support/problem.h"

namespace warpglass {

/// What one block asks of an SM. Sizes are in bytes.
struct Demand {
    Dim3 block{256};
    int regs = 32;
    int static_smem = 0;
    int dynamic_smem = 0;
    int smem_per_thread = 0;      ///< Dynamic, on top of `dynamic_smem`.
    std::optional<int> carveout;  ///< The largest when unset.
    int barriers = 1;

    std::int64_t all_dynamic_smem() const { return dynamic_smem + smem_per_thread * block.count(); }
    std::int64_t smem() const { return static_smem + all_dynamic_smem(); }
    bool operator==(const Demand&) const = default;
};

enum class Resource : std::uint8_t { Warps, Blocks, Registers, SharedMemory, Barriers, Count };

inline constexpr auto resource_names = spellings<Resource>({{Resource::Warps, "warps"},
                                                            {Resource::Blocks, "blocks"},
                                                            {Resource::Registers, "registers"},
                                                            {Resource::SharedMemory, "shared_memory"},
                                                            {Resource::Barriers, "barriers"}});

/// One resource's sum.
struct Allocation {
    std::int64_t capacity = 0;  ///< Of the SM.
    std::int64_t needed = 0;    ///< By one block.
    std::int64_t granted = 0;   ///< To one block, after rounding and reserves.
    std::optional<int> limit;   ///< The blocks that fit; unset when the resource sets no limit.

    /// What a tutorial would compute.
    std::optional<int> by_plain_division() const {
        if (needed == 0 || capacity == 0) return std::nullopt;
        return static_cast<int>(capacity / needed);
    }
};

/// The rule that keeps even one block from launching.
enum class Obstacle : std::uint8_t {
    ThreadsPerBlock,
    BlockDepth,
    WarpSlots,
    RegistersPerThread,
    RegistersPerBlock,
    StaticSharedMemory,
    SharedMemory,
    Barriers,
    LaunchBounds,
    GridShape,
};

struct Refusal {
    Obstacle obstacle = Obstacle::ThreadsPerBlock;
    std::int64_t amount = 0;
    std::int64_t most = 0;
    std::int64_t most_threads = 0;  ///< The largest block that would launch as things are; 0 for none.
    int most_regs = 0;              ///< Likewise, for registers per thread.

    Problem as_problem() const;
};

struct Occupancy {
    int warps_per_block = 0;
    int blocks_per_sm = 0;
    int warps_per_sm = 0;
    double fraction = 0;
    EnumArray<Resource, Allocation> resources;
    int regs_per_warp = 0;        ///< After rounding.
    int warps_per_scheduler = 0;  ///< That one scheduler's share of the register file holds.
    bool needs_opt_in = false;    ///< Over the default limit on shared memory per block.
    std::optional<Refusal> refusal;

    bool is_limited_by(Resource resource) const { return resources[resource].limit == blocks_per_sm; }
    std::vector<Resource> limited_by() const;
    int carveout() const { return static_cast<int>(resources[Resource::SharedMemory].capacity); }
};

Occupancy occupancy(const Architecture& arch, const Demand& demand);

/// The same count as `occupancy` gives, without looking for the nearest launch that works.
int blocks_per_sm(const Architecture& arch, const Demand& demand);

}  // namespace warpglass
