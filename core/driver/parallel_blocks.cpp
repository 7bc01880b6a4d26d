#include "core/driver/parallel_blocks.h"

#include <algorithm>
#include <atomic>
#include <deque>
#include <map>
#include <mutex>
#include <utility>

#include "core/driver/block_runner.h"
#include "core/driver/parallel.h"
#include "core/driver/speculation.h"

namespace warpglass {
namespace {

constexpr std::int64_t chunks_per_thread = 16;
constexpr std::int64_t instructions_between_reports = 100'000;

bool depends_on_order(const ptx::Instruction& instruction) {
    if (instruction.opcode == ptx::Opcode::ReadSpecial) return ptx::reads_time(instruction.special());
    return instruction.opcode == ptx::Opcode::Malloc || instruction.opcode == ptx::Opcode::Free;
}

/// Threads take chunks of blocks in rising order, so that each runs its own as one thread would.
class ParallelLaunch {
public:
    ParallelLaunch(const Grid& grid, std::int64_t first, int threads, const UntimedOptions& options)
        : grid_(grid),
          options_(options),
          chunk_blocks_(divide_up(grid.blocks.count() - first, threads * chunks_per_thread)),
          next_block_(first),
          ended_blocks_(first) {
        for (int i = 0; i < threads; ++i) touched_.emplace_back(undo_);
        result_.parallel_blocks = grid.blocks.count() - first;
    }

    std::optional<UntimedLaunch> run() {
        parallel_for(count_of(touched_), [&](int thread) { work(touched_[thread]); });
        if (!result_.is_cancelled && (has_faulted_ || has_conflict())) {
            undo_.restore();
            return std::nullopt;
        }
        for (const auto& [first, text] : outputs_) result_.output += text;
        return result_;
    }

private:
    void work(TouchedWords& touched) {
        std::uint64_t version = 1;
        Grid own = grid_.with_version(version);
        own.listeners = {&touched};
        BlockRunner runner(std::move(own));
        try {
            while (!should_stop_) {
                const std::int64_t first = next_block_.fetch_add(chunk_blocks_);
                if (first >= grid_.blocks.count()) break;
                run_chunk(runner, first);
            }
        } catch (const KernelFault&) {
            has_faulted_ = true;
            should_stop_ = true;
        }
        const std::scoped_lock lock(mutex_);
        result_.instructions += runner.instructions();
        result_.split_branches += runner.split_branches();
    }

    void run_chunk(BlockRunner& runner, std::int64_t first) {
        runner.assign(first, std::min(first + chunk_blocks_, grid_.blocks.count()));
        while (!runner.is_done() && !should_stop_) {
            const std::int64_t ended_before = runner.ended_blocks();
            const std::int64_t next_report = runner.instructions() + instructions_between_reports;
            while (!runner.is_done() && runner.instructions() < next_report) runner.advance();
            report(runner.ended_blocks() - ended_before);
        }
        const std::scoped_lock lock(mutex_);
        outputs_[first] = std::exchange(runner.grid().output, {});
    }

    void report(std::int64_t more_blocks) {
        const std::scoped_lock lock(mutex_);
        ended_blocks_ += more_blocks;
        if (!options_.should_continue || options_.should_continue(ended_blocks_)) return;
        result_.is_cancelled = true;
        should_stop_ = true;
    }

    bool has_conflict() const {
        for (const TouchedWords& writer : touched_) {
            for (const TouchedWords& other : touched_) {
                if (&writer != &other && writer.disturbs(other)) return true;
            }
        }
        return false;
    }

    const Grid& grid_;
    const UntimedOptions& options_;
    std::int64_t chunk_blocks_;
    UndoLog undo_;
    std::deque<TouchedWords> touched_;
    std::atomic<std::int64_t> next_block_;
    std::atomic<bool> should_stop_ = false;
    std::atomic<bool> has_faulted_ = false;

    std::mutex mutex_;  ///< Guards the rest.
    std::int64_t ended_blocks_;
    std::map<std::int64_t, std::string> outputs_;  ///< By the chunk's first block.
    UntimedLaunch result_;
};

}  // namespace

bool may_run_in_parallel(const Grid& grid) {
    return grid.listeners.empty() && !polls_global_memory(*grid.kernel) &&
           std::ranges::none_of(grid.kernel->code, depends_on_order);
}

std::optional<UntimedLaunch> run_blocks_in_parallel(const Grid& grid, std::int64_t first, int threads,
                                                    const UntimedOptions& options) {
    return ParallelLaunch(grid, first, threads, options).run();
}

}  // namespace warpglass
