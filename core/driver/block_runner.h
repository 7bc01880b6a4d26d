#pragma once

#include <cstdint>
#include <list>
#include <vector>

#include "core/execution/executor.h"

namespace warpglass {

/// Runs a range of a grid's blocks on one thread, with no clock. Blocks run one after another, and a block's warps
/// take turns. Only when a block seems to wait for a later one is that let in, as far as the GPU would hold it.
class BlockRunner {
public:
    explicit BlockRunner(Grid grid);

    /// Blocks from `first` up to, but not including, `end`.
    void assign(std::int64_t first, std::int64_t end);
    /// Gives every resident warp a turn. Throws KernelFault.
    void advance();
    /// Drops the resident blocks where they are.
    void abandon() { spare_.splice(spare_.end(), resident_); }
    bool is_done() const { return resident_.empty() && next_block_ == end_block_; }
    bool is_between_blocks() const { return resident_.empty(); }

    Grid& grid() { return executor_.grid(); }
    std::int64_t next_block() const { return next_block_; }
    std::int64_t ended_blocks() const { return ended_blocks_; }
    std::int64_t instructions() const { return instructions_; }
    std::int64_t split_branches() const { return split_branches_; }
    /// A fault of this kind, at a warp that is still running.
    Fault blame(FaultKind kind) const;

private:
    struct ResidentBlock {
        Block block;
        std::vector<Warp> warps;
    };

    void admit();
    void give_turn(Warp& warp);
    bool is_all_stuck() const;
    const Warp* running_warp() const;

    Executor executor_;
    bool polls_memory_;
    std::list<ResidentBlock> resident_;
    std::list<ResidentBlock> spare_;  ///< Ended blocks, whose storage the next ones reuse.
    std::int64_t next_block_ = 0;
    std::int64_t end_block_ = 0;
    std::int64_t ended_blocks_ = 0;
    std::int64_t instructions_ = 0;
    std::int64_t split_branches_ = 0;
    int rounds_since_change_ = 0;  ///< Since a block last came or went.
};

/// Whether blocks of the kernel could signal each other, with atomics or volatile accesses.
bool polls_global_memory(const ptx::Kernel& kernel);

}  // namespace warpglass
