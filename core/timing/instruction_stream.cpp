#include "core/timing/instruction_stream.h"

#include <algorithm>

namespace warpglass {
namespace {

constexpr std::uint8_t ran = 1;
constexpr std::uint8_t diverged = 2;

/// Counts a warp for each of the marks that it had not `seen` before.
void count_marks(std::uint8_t marks, std::uint8_t& seen, LineTally& tally) {
    const int fresh = marks & ~seen;
    seen |= marks;
    tally.warps += static_cast<int>((fresh & ran) != 0);
    tally.divergent_warps += static_cast<int>((fresh & diverged) != 0);
}

}  // namespace

void InstructionStream::start(TimedLaunch& launch, const WarpPlace& place, ChipParts& chip) {
    launch_ = &launch;
    share_ = &launch.shares[chip.group];
    operations_ = launch.issue_plan.operations.data();
    blocks_ = &chip.run.blocks;
    place_ = place;
    is_followed_ =
        chip.followed != nullptr && chip.followed->id() == WarpId{launch.index, warp_.block->id, warp_.index};
    stretch_marks_.assign(launch.issue_plan.stretches.size(), 0);
    line_marks_.assign(launch.record.lines.size(), 0);
    accesses_.resize(launch.issue_plan.most_accesses);
    executed_ = 0;
    lanes_ = warp_.threads;
    enter(0);
}

void InstructionStream::execute(LoadStoreUnit& load_store, ChipParts& chip, Cycle now) {
    const double nanoseconds = chip.nanoseconds_at_zero + static_cast<double>(now) * chip.nanoseconds_per_cycle;
    const Whereabouts where{place_.sm, place_.slot, now, nanoseconds};
    const int end = next().runs_to;
    const int end_of_stretch = next().end_of_stretch;
    run_ahead();
    while (executed_ < end) {
        const Executed done = step(chip, where);
        ++executed_;
        freed_ |= done.freed;
        has_split_ = done.split;
        const int operation = launch_->issue_plan.accessed_by[done.pc];
        if (operation != IssuePlan::none) note_access(operation, load_store);
        if (executed_ < end_of_stretch) run_ahead();
    }
}

/// No other warp can tell when private instructions ran, so they run together, while the registers are at hand.
/// The followed warp logs each one.
void InstructionStream::run_ahead() {
    Executor& executor = share_->executor;
    if (is_followed_) return;
    if (executor.starts_private_stretch(executed_)) executed_ += executor.run_private_stretch(warp_);
    if (executor.is_at_private_branch(executed_, warp_)) {
        has_split_ = executor.run_private_branch(warp_);
        ++executed_;
    } else {
        executor.prefetch_for(executed_, warp_);
    }
}

Executed InstructionStream::step(ChipParts& chip, const Whereabouts& where) try {
    Executor& executor = share_->executor;
    return is_followed_ ? chip.followed->step(executor, warp_, where) : executor.step(warp_, where);
} catch (KernelFault& stopped) {
    stopped.fault.launch = launch_->index;
    throw;
}

void InstructionStream::note_access(int operation, LoadStoreUnit& load_store) {
    const Access& access = share_->executor.access();
    const AccessPlan& plan = operations_[operation].access;
    int& note = accesses_[operations_[operation].access_number];
    if (plan.kind == AccessKind::Constant) {
        note = distinct_addresses(access);
        return;
    }
    std::unique_ptr<AccessDemands>& demands = share_->demands[operation];
    if (!demands) demands = std::make_unique<AccessDemands>();
    note = load_store.prepare(plan, access, place_.local_base, *demands);
}

void InstructionStream::count_split() {
    has_split_ = false;
    ++share_->splits[executed_ - 1];
    (*blocks_)[place_.block_record].diverged |= warp_bit(warp_.index);
}

void InstructionStream::enter_next_stretch() {
    const bool has_run_ahead = executed_ > next().runs_to;
    if (has_run_ahead) return enter(next_index() + 1);
    const Path& path = warp_.paths.top();
    executed_ = path.pc;
    lanes_ = path.lanes;
    enter(launch_->issue_plan.first_operation[path.pc]);
}

void InstructionStream::enter(int operation) {
    next_ = &operations_[operation];
    const std::uint8_t marks = lanes_ == warp_.threads ? ran : ran | diverged;
    if ((marks & ~stretch_marks_[next().stretch]) != 0) count_lines(next().stretch, marks);
}

void InstructionStream::count_lines(int stretch, std::uint8_t marks) {
    count_marks(marks, stretch_marks_[stretch], share_->stretches[stretch]);
    for (const int line : launch_->issue_plan.stretches[stretch].common_lines) {
        count_marks(marks, line_marks_[line], share_->lines[line]);
    }
}

}  // namespace warpglass
