#pragma once

#include <algorithm>
#include <bit>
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

    /// Calls `visit` with the start and size of each array that the warp will touch when it runs.
    template <class Visit>
    void visit_arrays(Visit visit) const {
        // A kernel with more registers uses few of them in one quantum.
        constexpr std::size_t most_bytes = 2048;
        visit(warp_.paths.entries().data(), warp_.paths.entries().size_bytes());
        visit(accesses_.data(), accesses_.size() * sizeof(int));
        visit(stretch_marks_.data(), std::min(stretch_marks_.size(), cache_line_bytes));
        visit(warp_.narrow.data(), std::min(most_bytes, warp_.narrow.size() * sizeof(std::uint32_t)));
        visit(warp_.wide.data(), std::min(most_bytes, warp_.wide.size() * sizeof(std::uint64_t)));
    }

    int next_index() const { return next_->index; }
    const Operation& operation(int index) const { return operations_[index]; }
    const Operation& next() const { return *next_; }
    LaneMask lanes() const { return lanes_; }
    std::int64_t lane_count() const { return std::popcount(lanes_); }

    bool has_to_execute() const { return executed_ < next().runs_to; }
    /// Executes as much of the PTX as the next operation needs. Throws KernelFault.
    void execute(LoadStoreUnit& load_store, ChipParts& chip, Cycle now);
    /// What `execute` noted of the next operation's addresses: for constant memory how many there are, and else a
    /// request of the load/store unit.
    int noted_access() const { return accesses_[next().access_number]; }

    void step_within_stretch() { ++next_; }
    /// After the last operation of a stretch. Returns the warps of its block that it let through a barrier.
    WarpMask leave_stretch() {
        if (has_split_ && executed_ == next().runs_to) count_split();
        return std::exchange(freed_, 0);
    }
    /// Goes where the paths of a running warp lead.
    void enter_next_stretch();

private:
    void run_ahead();
    Executed step(ChipParts& chip, const Whereabouts& where);
    void note_access(int operation, LoadStoreUnit& load_store);
    void count_split();
    void enter(int operation);
    WARPGLASS_OUT_OF_LINE void count_lines(int stretch, std::uint8_t marks);

    const Operation* next_ = nullptr;
    int executed_ = 0;  ///< The PTX before this pc has run. Private instructions run ahead of their issue.
    LaneMask lanes_ = 0;
    const Operation* operations_ = nullptr;
    TimedLaunch* launch_ = nullptr;
    LaunchShare* share_ = nullptr;
    WarpMask freed_ = 0;
    bool is_followed_ = false;
    bool has_split_ = false;                   ///< At the last instruction that was executed, which is not counted yet.
    std::vector<int> accesses_;                ///< By their number in the stretch.
    std::vector<std::uint8_t> stretch_marks_;  ///< Whether it has run each, and whether with some threads off.
    std::vector<std::uint8_t> line_marks_;
    std::vector<BlockRecord>* blocks_ = nullptr;
    WarpPlace place_;
    Warp warp_;
};

}  // namespace warpglass
