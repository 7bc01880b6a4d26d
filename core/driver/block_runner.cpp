#include "core/driver/block_runner.h"

#include <algorithm>
#include <bit>

#include "core/execution/spin.h"

namespace warpglass {
namespace {

/// Short enough that a warp which spins on another's flag wastes little.
constexpr int instructions_per_turn = 2048;
constexpr int rounds_before_admitting = 8;

}  // namespace

bool polls_global_memory(const ptx::Kernel& kernel) {
    return std::ranges::any_of(kernel.code, [](const ptx::Instruction& instruction) {
        const bool may_be_global = instruction.space == ptx::Space::Global || instruction.space == ptx::Space::Generic;
        const bool is_strong = instruction.opcode == ptx::Opcode::Atom || instruction.is_volatile;
        return ptx::accesses_memory(instruction.opcode) && may_be_global && is_strong;
    });
}

BlockRunner::BlockRunner(Grid grid)
    : executor_(std::move(grid)), polls_memory_(polls_global_memory(executor_.kernel())) {}

void BlockRunner::assign(std::int64_t first, std::int64_t end) {
    next_block_ = first;
    end_block_ = end;
}

void BlockRunner::admit() {
    if (spare_.empty()) {
        ResidentBlock& made = spare_.emplace_back();
        made.warps.resize(divide_up<std::int64_t>(grid().block.count(), warp_size));
        for (Warp& warp : made.warps) made.block.warps.push_back(&warp);
    }
    resident_.splice(resident_.end(), spare_, spare_.begin());
    executor_.start(resident_.back().block, next_block_);
    ++next_block_;
    rounds_since_change_ = 0;
}

void BlockRunner::give_turn(Warp& warp) {
    // Time is the count of instructions, so that a loop which waits on the clock ends.
    Whereabouts where{.sm = static_cast<int>(warp.block->id % grid().sms), .slot = warp.index};
    const std::int64_t end = instructions_ + instructions_per_turn;
    while (warp.status == WarpStatus::Running && instructions_ < end) {
        if (executor_.starts_private_stretch(warp.paths.top().pc)) instructions_ += executor_.run_private_stretch(warp);
        where.cycle = instructions_;
        where.nanoseconds = static_cast<double>(instructions_);
        const Executed done = executor_.step(warp, where);
        ++instructions_;
        if (done.split) ++split_branches_;
    }
}

void BlockRunner::advance() {
    if (resident_.empty()) admit();
    ++rounds_since_change_;
    for (auto resident = resident_.begin(); resident != resident_.end();) {
        for (Warp& warp : resident->warps) give_turn(warp);
        const auto current = resident;
        ++resident;
        if (current->block.live_warps > 0) continue;
        spare_.splice(spare_.end(), resident_, current);
        ++ended_blocks_;
        rounds_since_change_ = 0;
    }
    if (resident_.empty()) return;

    const bool is_stuck = is_all_stuck();
    const bool may_wait_for_others = is_stuck || (polls_memory_ && rounds_since_change_ >= rounds_before_admitting);
    if (!may_wait_for_others) return;
    const std::int64_t room = std::int64_t{grid().blocks_per_sm} * grid().sms - std::ssize(resident_);
    // Doubling lets a barrier over the whole grid fill in a few rounds.
    const std::int64_t newcomers = std::min<std::int64_t>({room, end_block_ - next_block_, std::ssize(resident_)});
    for (std::int64_t i = 0; i < newcomers; ++i) admit();
    if (is_stuck && newcomers <= 0) throw KernelFault(executor_.deadlock_of(*running_warp()));
}

bool BlockRunner::is_all_stuck() const {
    return std::ranges::all_of(resident_, [&](const ResidentBlock& resident) {
        return std::ranges::all_of(resident.warps, [&](const Warp& warp) { return is_stuck(warp, executor_.grid()); });
    });
}

const Warp* BlockRunner::running_warp() const {
    for (const ResidentBlock& resident : resident_) {
        const auto warp = std::ranges::find(resident.warps, WarpStatus::Running, &Warp::status);
        if (warp != resident.warps.end()) return &*warp;
    }
    return nullptr;
}

Fault BlockRunner::blame(FaultKind kind) const {
    const Warp* warp = running_warp();
    if (warp == nullptr) return {.kind = kind, .place = executor_.kernel().place_of(0)};
    const Path& path = warp->paths.top();
    return fault_at(kind, executor_.grid(), *warp, path.pc, std::countr_zero(path.lanes));
}

}  // namespace warpglass
