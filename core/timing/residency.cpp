#include "core/timing/residency.h"

#include <algorithm>

#include "core/support/limits.h"

namespace warpglass {

Residency::Residency(const Plan& plan, Run& run, int sm)
    : run_(run),
      sm_(sm),
      most_blocks_(std::min({plan.gpu.arch.max_blocks_per_sm, limits::resident_warps,
                             plan.scenario.max_blocks.value_or(limits::resident_warps)})),
      block_slots_(most_blocks_),
      blocks_of_launch_(plan.launches.size()),
      free_slots_(first_warps(plan.gpu.arch.warp_slots())),
      target_(most_blocks_),
      warps_per_block_(plan.launches.front().occupancy.warps_per_block) {
    for (const LaunchPlan& launch : plan.launches) {
        for (const Resource resource : every<Resource>()) {
            free_[resource] = std::max(free_[resource], launch.occupancy.resources[resource].capacity);
        }
    }
    free_[Resource::Warps] = std::popcount(free_slots_);
}

int Residency::room_for(const TimedLaunch& launch) const {
    // The launch's own limit carries the rules that a sum can't, such as each scheduler's share of the registers.
    const int allowed = std::min(target_, most_blocks_) - count_of(by_age_);
    std::int64_t room = std::min(allowed, launch.plan.block_limit - blocks_of_launch_[launch.index]);
    if (room <= 0) return 0;
    for (const Resource resource : every<Resource>()) {
        const std::int64_t each = launch.plan.occupancy.resources[resource].granted;
        if (each * room > free_[resource]) room = free_[resource] / each;
    }
    return static_cast<int>(room);
}

void Residency::account(const TimedLaunch& launch, int blocks) {
    blocks_of_launch_[launch.index] += blocks;
    for (const Resource resource : every<Resource>())
        free_[resource] -= blocks * launch.plan.occupancy.resources[resource].granted;
}

BlockSlot& Residency::admit(TimedLaunch& launch, int block_id, Cycle now) {
    const auto block_slot = std::ranges::find(block_slots_, nullptr, &BlockSlot::launch);
    block_slot->launch = &launch;
    block_slot->record = count_of(run_.blocks);
    warps_per_block_ = launch.plan.occupancy.warps_per_block;
    const WarpMask was_free = free_slots_;
    for (int i = 0; i < warps_per_block_; ++i) free_slots_ &= free_slots_ - 1;
    block_slot->slots = was_free & ~free_slots_;

    account(launch, 1);
    if (by_age_.empty()) busy_since_ = now;
    by_age_.push_back(&*block_slot);
    run_.sm_blocks[sm_].push_back(block_slot->record);
    run_.blocks.push_back({launch.index, block_id, sm_, static_cast<int>(block_slot - block_slots_.begin()), now, never,
                           block_slot->slots});
    return *block_slot;
}

void Residency::release(BlockSlot& block_slot, Cycle now) {
    if (block_slot.pause >= 0) {
        run_.pauses[std::exchange(block_slot.pause, -1)].end = now;
        paused_slots_ &= ~block_slot.slots;
        --paused_;
    }
    run_.blocks[block_slot.record].end = now;
    account(*block_slot.launch, -1);
    free_slots_ |= block_slot.slots;
    block_slot.launch = nullptr;
    std::erase(by_age_, &block_slot);
    if (by_age_.empty()) busy_cycles_ += now - busy_since_;
}

WarpMask Residency::meet_target(Cycle now) {
    const WarpMask before = paused_slots_;
    const auto running = [&] { return count_of(by_age_) - paused_; };
    while (running() > target_) {
        BlockSlot& block_slot = *by_age_[running() - 1];
        block_slot.pause = count_of(run_.pauses);
        run_.pauses.push_back({block_slot.record, now});
        paused_slots_ |= block_slot.slots;
        ++paused_;
    }
    while (running() < target_ && paused_ > 0) {
        BlockSlot& block_slot = *by_age_[running()];
        run_.pauses[std::exchange(block_slot.pause, -1)].end = now;
        paused_slots_ &= ~block_slot.slots;
        --paused_;
    }
    return before ^ paused_slots_;
}

}  // namespace warpglass
