#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/execution/fault.h"
#include "core/scenario/plan.h"
#include "core/support/storage.h"
#include "core/trace/epoch.h"
#include "core/trace/logs.h"

namespace warpglass {

inline constexpr Cycle never = std::int64_t{1} << 40;

struct BlockRecord {
    int launch = 0;
    int id = 0;
    int sm = 0;
    int block_slot = 0;  ///< Its block slot on the SM.
    Cycle start = 0;
    Cycle end = never;
    WarpMask slots = 0;     ///< Its warps lie in these in order.
    WarpMask diverged = 0;  ///< By index in the block: the warps that split at some branch.

    bool is_resident(Cycle cycle) const { return start <= cycle && cycle < end; }
    bool operator==(const BlockRecord&) const = default;
};

struct Pause {
    int block = 0;  ///< In the run's `blocks`.
    Cycle start = 0;
    Cycle end = never;
};

/// What happened when an urgent launch arrived. A block that is saved and restored has two records in the run's
/// `blocks`, one for each stay on its SM.
struct PreemptionRecord {
    Cycle arrived = never;
    // The rest is set only where blocks are saved:
    Cycle save_start = never;  ///< The stopped warps have had their last answers from memory.
    Cycle save_end = never;
    Cycle restore_start = never;
    Cycle restore_end = never;
    int saved_blocks = 0;
    std::int64_t saved_bytes = 0;
};

struct InstructionTally {
    std::int64_t issues = 0;
    std::int64_t lanes = 0;
    std::int64_t splits = 0;
    /// A wait for a result or at a barrier is charged to the instruction waited for, the rest to the one to issue.
    StateCycles warp_cycles;
};

struct LineTally {
    std::int64_t warps = 0;
    std::int64_t divergent_warps = 0;  ///< That ever ran it with some of their threads off.

    LineTally& operator+=(const LineTally& more) {
        warps += more.warps;
        divergent_warps += more.divergent_warps;
        return *this;
    }
};

struct Buffer {
    int parameter = 0;
    ptx::Type type = ptx::Type::F32;
    Bytes bytes;

    std::size_t size() const { return bytes.size() / ptx::size_of(type); }
    /// The element's bits, sign-extended where the type is signed.
    std::uint64_t bits_at(std::size_t index) const;
};

struct LaunchRecord {
    Cycle start = never;
    Cycle end = never;
    std::vector<InstructionTally> instructions;
    std::vector<LineTally> lines;
    std::vector<Buffer> buffers;  ///< As the kernel left them; empty until the run is over.
    std::string output;
};

/// What a simulation recorded, up to `cycles`. It depends on the scenario alone.
struct Run {
    std::shared_ptr<const Plan> plan;
    bool is_over = false;
    std::optional<Fault> fault;
    Cycle cycles = 0;
    double time_us = 0;
    double energy_uj = 0;
    Activity activity;
    std::vector<SmTotals> sms;
    std::vector<LaunchRecord> launches;
    std::vector<BlockRecord> blocks;          ///< In the order in which they started.
    std::vector<std::vector<int>> sm_blocks;  ///< Each SM's, as indices into `blocks`.
    std::vector<Pause> pauses;
    PreemptionRecord preemption;
    std::vector<Epoch> epochs;
    std::shared_ptr<const SmLog> sm_log;
    std::shared_ptr<const WarpLog> warp_log;
};

}  // namespace warpglass
