#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "core/execution/paths.h"
#include "core/support/dim3.h"
#include "core/support/storage.h"

namespace warpglass {

struct Block;

enum class WarpStatus : std::uint8_t { Running, AtBarrier, Done };

/// Notices when a warp comes round a loop exactly as it was before.
struct SpinWatch {
    std::uint32_t trips = 0;
    std::array<std::uint64_t, 8> recent{};  ///< Fingerprints of its state, newest first.
    std::size_t since_change = 0;           ///< How many of them were taken at `version`.
    std::uint64_t version = 0;              ///< Of memory.
    LaneMask spinning = 0;
    int pc = 0;
};

struct Warp {
    Paths paths;
    Storage<std::uint32_t> narrow;  ///< Rows of 32 lanes.
    Storage<std::uint64_t> wide;
    Block* block = nullptr;
    int index = 0;         ///< In its block.
    LaneMask threads = 0;  ///< The lanes that hold a thread.
    WarpStatus status = WarpStatus::Done;
    int barrier = 0;  ///< The one it waits at.
    SpinWatch spin;
    std::vector<std::uint8_t> local;
    std::array<int, warp_size> last_store{};  ///< Per lane, to tell an early return from a skipped barrier.
    /// From Volta on, lanes on different paths can meet at like shuffles or votes. These are what each brought.
    LaneMask meeting = 0;
    std::array<std::uint64_t, warp_size> brought{};
};

struct Barrier {
    int pc = -1;             ///< Of the first arrival that waits; -1 when none does.
    int expected_warps = 0;  ///< 0 for every warp that has not ended.
    int arrived_warps = 0;
    WarpMask passed = 0;  ///< The warps that arrived without waiting.
    int threads = 0;
    int votes = 0;  ///< For `bar.red`.
};

struct Block {
    std::int64_t id = 0;
    Dim3 index;
    std::vector<Warp*> warps;
    int live_warps = 0;
    Bytes shared;
    std::array<Barrier, 16> barriers;
};

}  // namespace warpglass
