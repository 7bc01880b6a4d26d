#pragma once

#include <cstdint>

#include "core/support/bits.h"
#include "core/support/enum_array.h"

namespace warpglass {

/// What a resident warp does in one cycle.
enum class WarpState : std::uint8_t {
    Issued,
    Eligible,  ///< It could have issued, but another warp was picked.
    Fetch,
    Memory,
    Execution,
    Barrier,
    Throttled,  ///< Its operands are ready and its unit is full.
    Paused,
    HeldBack,  ///< It is ready to load, and the scheduler bars it, to keep other warps' lines in the L1.
    Count,
    Absent = Count,  ///< The slot holds no warp, or one that has ended.
};

inline constexpr auto warp_state_names = spellings<WarpState>({
    {WarpState::Issued, "issued"},
    {WarpState::Eligible, "eligible"},
    {WarpState::Fetch, "fetch"},
    {WarpState::Memory, "memory"},
    {WarpState::Execution, "execution"},
    {WarpState::Barrier, "barrier"},
    {WarpState::Throttled, "throttled"},
    {WarpState::Paused, "paused"},
    {WarpState::HeldBack, "held_back"},
});

using StateCycles = EnumArray<WarpState, std::int64_t>;

/// The ways that data takes between the registers and DRAM.
enum class Link : std::uint8_t { SmToShared, SmToL1, L1ToL2, L2ToDram, Count };

/// Global and local memory count whole sectors; shared memory counts the lanes' bytes.
struct Traffic {
    std::int64_t read_bytes = 0;
    std::int64_t written_bytes = 0;
    double busy_cycles = 0;  ///< Summed over the link's units: SMs, slices or channels.

    bool operator==(const Traffic&) const = default;
};

/// Events of the whole chip.
struct Activity {
    std::int64_t instructions = 0;  ///< Of the PTX.
    std::int64_t issues = 0;        ///< Of the operations that the assembler makes of them.
    std::int64_t lanes = 0;
    std::int64_t l1_accesses = 0;  ///< Shared memory's too.
    std::int64_t l1_loads = 0;
    std::int64_t l1_load_misses = 0;
    std::int64_t l2_sectors = 0;
    std::int64_t l2_load_sectors = 0;
    std::int64_t l2_load_misses = 0;
    std::int64_t dram_sectors = 0;
    EnumArray<Link, Traffic> traffic;

    Activity& operator+=(const Activity& more);
    bool operator==(const Activity&) const = default;
};

struct SmTotals {
    StateCycles states;
    std::int64_t resident_warp_cycles = 0;  ///< Counted apart from the states, which must add up to it.
    Cycle busy_cycles = 0;                  ///< With at least one block resident.

    bool operator==(const SmTotals&) const = default;
};

}  // namespace warpglass
