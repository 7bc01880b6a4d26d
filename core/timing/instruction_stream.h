#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "core/timing/chip_parts.h"
#include "core/timing/load_store_unit.h"
#include "core/timing/timed_launch.h"

namespace warpglass {

/// Where a warp runs.
struct WarpPlace {
    int sm = 0;
    int slot = 0;
    int block_record = 0;          ///< In the run's `blocks`.
    std::uint64_t local_base = 0;  ///< Where its local memory lies, as far as the caches can tell.
};

/// One warp's way through the issue plan. It has the PTX executed as the operations issue, and keeps the addresses
/// of each access until that one's own turn.
class InstructionStream {
public:
    Warp& warp() { return warp_; }
    const Warp& warp() const { return warp_; }
    TimedLaunch& launch() const { return *launch_; }
    LaunchShare& share() const { return *share_; }
    const WarpPlace& place() const { return place_; }

    /// The executor has readied the warp.
    void start(TimedLaunch& launch, const WarpPlace& place, ChipParts& chip);

    /// Asks the processor for what the warp will touch when it runs.
    void prefetch() const;

    int next_index() const { return next_; }
    const Operation& operation(int index) const { return operations_[index]; }
    const Operation& next() const { return *next_operation_; }
    LaneMask lanes() const { return lanes_; }

    /// Executes as much of the PTX as the next operation needs. Throws KernelFault.
    void execute(LoadStoreUnit& load_store, ChipParts& chip, Cycle now) {
        if (executed_ < next().runs_to) execute_up_to(next().runs_to, load_store, chip, now);
    }
    /// What `execute` noted of the next operation's addresses: for constant memory how many there are, and else a
    /// request of the load/store unit.
    int take_access();

    void step_within_stretch() {
        ++next_;
        ++next_operation_;
    }
    /// The warps of its block that the stretch let through a barrier.
    WarpMask take_freed() { return std::exchange(freed_, 0); }
    /// Goes where the paths of a running warp lead.
    void enter_next_stretch();

private:
    struct NotedAccess {
        int operation = 0;
        int note = 0;
    };

    void execute_up_to(int end, LoadStoreUnit& load_store, ChipParts& chip, Cycle now);
    Executed step(ChipParts& chip, const Whereabouts& where);
    void note_access(int operation, LoadStoreUnit& load_store);
    void enter(int operation);
    void count_lines(const CodeStretch& stretch, std::uint8_t marks);

    const Operation* operations_ = nullptr;
    const Operation* next_operation_ = nullptr;
    int next_ = 0;
    int executed_ = 0;  ///< The PTX before this pc has run. Private instructions run ahead of their issue.
    LaneMask lanes_ = 0;
    bool is_followed_ = false;
    TimedLaunch* launch_ = nullptr;
    LaunchShare* share_ = nullptr;
    WarpMask freed_ = 0;
    std::vector<NotedAccess> accesses_;
    std::vector<std::uint8_t> stretch_marks_;  ///< Whether it has run each, and whether with some threads off.
    std::vector<std::uint8_t> line_marks_;
    WarpPlace place_;
    Warp warp_;
};

}  // namespace warpglass
