#include "core/timing/instruction_stream.h"

#include <algorithm>

namespace warpglass {
namespace {

constexpr std::uint8_t ran = 1;
constexpr std::uint8_t diverged = 2;

}  // namespace

void InstructionStream::start(TimedLaunch& launch, const WarpPlace& place, ChipParts& chip) {
    launch_ = &launch;
    share_ = &launch.shares[chip.group];
    operations_ = launch.issue_plan.operations.data();
    place_ = place;
    is_followed_ =
        chip.followed != nullptr && chip.followed->id() == WarpId{launch.index, warp_.block->id, warp_.index};
    stretch_marks_.assign(launch.issue_plan.stretches.size(), 0);
    line_marks_.assign(launch.record.lines.size(), 0);
    executed_ = 0;
    lanes_ = warp_.threads;
    enter(0);
}

void InstructionStream::prefetch() const {
    // A kernel with more registers uses few of them in one quantum.
    constexpr std::size_t most_bytes = 2048;
    warpglass::prefetch(warp_.paths.entries().data());
    warpglass::prefetch(accesses_.data());
    warpglass::prefetch(stretch_marks_.data());
    warpglass::prefetch(line_marks_.data());
    warpglass::prefetch(warp_.narrow.data(), std::min(most_bytes, warp_.narrow.size() * sizeof(std::uint32_t)));
    warpglass::prefetch(warp_.wide.data(), std::min(most_bytes, warp_.wide.size() * sizeof(std::uint64_t)));
}

void InstructionStream::execute_up_to(int end, LoadStoreUnit& load_store, ChipParts& chip, Cycle now) {
    Executor& executor = share_->executor;
    const double nanoseconds = chip.nanoseconds_at_zero + static_cast<double>(now) * chip.nanoseconds_per_cycle;
    const Whereabouts where{place_.sm, place_.slot, now, nanoseconds};
    while (executed_ < end) {
        // No other warp can tell when these ran, so they run together. The followed warp logs each one.
        if (executor.starts_private_stretch(executed_) && !is_followed_) {
            executed_ += executor.run_private_stretch(warp_);
            if (executed_ >= end) return;
        }
        const Executed done = step(chip, where);
        ++executed_;
        freed_ |= done.freed;
        if (done.split) {
            ++share_->splits[done.pc];
            chip.run.blocks[place_.block_record].diverged |= warp_bit(warp_.index);
        }
        const int operation = launch_->issue_plan.accessed_by[done.pc];
        if (operation != IssuePlan::none) note_access(operation, load_store);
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
    const int note = plan.kind == AccessKind::Constant ? distinct_addresses(access)
                                                       : load_store.prepare(plan, access, place_.local_base);
    accesses_.push_back({operation, note});
}

int InstructionStream::take_access() {
    const auto found = std::ranges::find(accesses_, next_, &NotedAccess::operation);
    const int note = found->note;
    *found = accesses_.back();
    accesses_.pop_back();
    return note;
}

void InstructionStream::enter_next_stretch() {
    const bool has_run_ahead = executed_ > next().runs_to;
    if (has_run_ahead) return enter(next_ + 1);
    const Path& path = warp_.paths.top();
    executed_ = path.pc;
    lanes_ = path.lanes;
    enter(launch_->issue_plan.first_operation[path.pc]);
}

void InstructionStream::enter(int operation) {
    next_ = operation;
    next_operation_ = &operations_[operation];
    const std::uint8_t marks = lanes_ == warp_.threads ? ran : ran | diverged;
    std::uint8_t& seen = stretch_marks_[next().stretch];
    if ((marks & ~seen) == 0) return;
    seen |= marks;
    count_lines(launch_->issue_plan.stretches[next().stretch], marks);
}

void InstructionStream::count_lines(const CodeStretch& stretch, std::uint8_t marks) {
    for (const int line : stretch.lines) {
        const int fresh = marks & ~line_marks_[line];
        line_marks_[line] |= marks;
        LineTally& tally = share_->lines[line];
        tally.warps += static_cast<int>((fresh & ran) != 0);
        tally.divergent_warps += static_cast<int>((fresh & diverged) != 0);
    }
}

}  // namespace warpglass
