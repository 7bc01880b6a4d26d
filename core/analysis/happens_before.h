#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <unordered_map>
#include <vector>

#include "core/execution/context.h"

namespace warpglass {

/// Who touched a word, and when. There are three for each word of memory, so it is small.
struct Touch {
    std::uint32_t block = 0;  ///< A serial number over all launches; 0 for no access.
    std::uint32_t time : 31 = 0;
    std::uint32_t is_agreed : 1 = 0;  ///< A write of the value that another thread wrote too.
    std::uint32_t thread : 10 = 0;
    std::uint32_t pc : 18 = 0;
    std::uint32_t bytes : 4 = 0;  ///< A mask of the word's.
};

/// Knows which earlier accesses a kernel's synchronization has put before a thread's present. Time moves on only
/// when threads synchronize. Where it is not exact it errs toward "ordered", so that it raises no false alarm.
class HappensBefore {
public:
    struct WarpClocks {
        std::array<std::uint32_t, warp_size> lane_synced_at{};
        /// By warp of the block: its accesses before this time are ordered, by a barrier for part of the block.
        std::vector<std::uint32_t> ordered_until;
        std::uint32_t acquired_at = 0;
    };
    struct BlockClocks {
        std::uint32_t serial = 0;
        std::uint32_t first_unsettled_block = 1;  ///< Earlier ones belong to launches that have surely ended.
        std::uint32_t ordered_until = 0;          ///< Its last barrier for all warps.
        std::uint32_t fenced_at = 0;
        int launch = 0;
        std::vector<WarpClocks> warps;

        bool precedes_all_threads(const Touch& earlier) const {
            return earlier.block < first_unsettled_block || (earlier.block == serial && earlier.time < ordered_until);
        }
        /// The quick test, which settles nearly every access.
        bool surely_follows(const Touch& earlier, int thread) const {
            return precedes_all_threads(earlier) ||
                   (earlier.block == serial && static_cast<int>(earlier.thread) == thread);
        }
    };

    /// Whether the counters are near their end. The caller then drops all touches, and starts over.
    bool is_worn_out() const;
    void begin_launch(const Grid& grid);
    BlockClocks begin_block(const Grid& grid, const Block& block) const;

    void barrier(BlockClocks& block, WarpMask arrived, WarpMask freed);
    void warp_barrier(BlockClocks& block, int warp, LaneMask lanes);
    void fence(BlockClocks& block);
    /// An atomic or volatile write, which publishes what came before the block's last fence.
    void signal(const BlockClocks& block);
    /// An atomic or volatile read, which may have seen any signal so far.
    void observe(BlockClocks& block, int warp);

    std::uint32_t now() const { return now_; }
    bool follows(const Touch& earlier, const BlockClocks& block, int thread) const;
    const Grid& grid_of(const Touch& touch) const { return std::prev(grids_.upper_bound(touch.block))->second; }
    std::int64_t block_id_of(const Touch& touch) const {
        return touch.block - first_serials_.at(grid_of(touch).launch);
    }

private:
    struct Release {
        std::uint32_t fenced_at = 0;
        std::uint32_t signalled_at = 0;
    };

    std::uint32_t tick() { return ++now_; }
    bool is_published(const Touch& earlier, std::uint32_t acquired_at) const;
    bool are_launches_ordered(int launch, const Grid& other) const;

    std::uint32_t now_ = 0;
    std::uint32_t next_serial_ = 1;
    std::map<std::uint32_t, Grid> grids_;  ///< By their first block's serial.
    std::map<int, std::uint32_t> first_serials_;
    std::unordered_map<std::uint32_t, std::vector<Release>> releases_;  ///< By block.
};

}  // namespace warpglass
