#include "core/timing/residency.h"

#include <algorithm>
#include <bit>
#include <utility>

#include "core/support/limits.h"

namespace warpglass {

Residency::Residency(const ChipParts& chip, int sm)
    : timing_(chip.plan.gpu.timing),
      run_(chip.run),
      sm_(sm),
      group_(chip.group),
      most_blocks_(std::min({chip.plan.gpu.arch.max_blocks_per_sm, limits::resident_warps,
                             chip.plan.scenario.max_blocks.value_or(limits::resident_warps)})),
      block_slots_(most_blocks_),
      blocks_of_launch_(chip.plan.launches.size()),
      free_slots_(first_warps(chip.plan.gpu.arch.warp_slots())),
      target_(most_blocks_),
      warps_per_block_(chip.plan.launches.front().occupancy.warps_per_block) {
    for (const LaunchPlan& launch : chip.plan.launches) {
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

void Residency::admit(TimedLaunch& launch, int block_id, Cycle now) {
    const auto block_slot = std::ranges::find(block_slots_, nullptr, &BlockSlot::launch);
    block_slot->launch = &launch;
    warps_per_block_ = launch.plan.occupancy.warps_per_block;
    const WarpMask was_free = free_slots_;
    for (int i = 0; i < warps_per_block_; ++i) free_slots_ &= free_slots_ - 1;
    block_slot->slots = was_free & ~free_slots_;
    block_slot->unfinished = block_slot->slots;

    const Cycle start = std::max({now, block_slot->usable_at, next_free_start_});
    next_free_start_ = start + timing_.block_interval;
    launch.record.start = std::min(launch.record.start, start);
    account(launch, 1);
    by_age_.push_back(&*block_slot);
    in_line_.push_back(&*block_slot);
    open_record(*block_slot, block_id, start);
}

void Residency::open_record(BlockSlot& block_slot, int block_id, Cycle start) {
    block_slot.record = count_of(run_.blocks);
    run_.blocks.push_back({.launch = block_slot.launch->index,
                           .id = block_id,
                           .sm = sm_,
                           .block_slot = static_cast<int>(&block_slot - block_slots_.data()),
                           .start = start,
                           .slots = block_slot.slots});
}

Cycle Residency::next_start() const { return in_line_.empty() ? never : run_.blocks[in_line_.front()->record].start; }

WarpMask Residency::slots_starting_before(Cycle end) const {
    WarpMask slots = 0;
    for (const BlockSlot* block_slot : in_line_) {
        if (run_.blocks[block_slot->record].start < end) slots |= block_slot->slots;
    }
    return slots;
}

BlockSlot& Residency::take_next_to_start() {
    BlockSlot& block_slot = *in_line_.front();
    in_line_.pop_front();
    return block_slot;
}

bool Residency::release_warps(WarpMask slots, Cycle now) {
    for (BlockSlot* block_slot : by_age_) block_slot->unfinished &= ~slots;
    const auto has_ended = [](const BlockSlot* block_slot) { return block_slot->unfinished == 0; };
    if (std::ranges::none_of(by_age_, has_ended)) return false;
    for (BlockSlot* block_slot : by_age_) {
        if (has_ended(block_slot)) release(*block_slot, now);
    }
    std::erase_if(by_age_, has_ended);
    set_target(target_, now);
    return true;
}

void Residency::release(BlockSlot& block_slot, Cycle now) {
    if (block_slot.pause >= 0) resume(block_slot, now);
    TimedLaunch& launch = *std::exchange(block_slot.launch, nullptr);
    run_.blocks[block_slot.record].end = now;
    account(launch, -1);
    free_slots_ |= block_slot.slots;
    block_slot.usable_at = now + timing_.block_turnaround;
    launch.shares[group_].note_retired_block(now);
}

void Residency::set_target(int blocks, Cycle now) {
    target_ = blocks;
    const auto running = [&] { return count_of(by_age_) - paused_; };
    while (running() > target_) pause(*by_age_[running() - 1], now);
    while (running() < target_ && paused_ > 0) resume(*by_age_[running()], now);
}

void Residency::pause(BlockSlot& block_slot, Cycle now) {
    block_slot.pause = count_of(run_.pauses);
    run_.pauses.push_back({block_slot.record, std::max(now, run_.blocks[block_slot.record].start)});
    paused_slots_ |= block_slot.slots;
    ++paused_;
}

void Residency::resume(BlockSlot& block_slot, Cycle now) {
    Pause& pause = run_.pauses[std::exchange(block_slot.pause, -1)];
    pause.end = std::max(now, pause.start);
    paused_slots_ &= ~block_slot.slots;
    --paused_;
}

std::int64_t Residency::state_bytes() const {
    constexpr std::int64_t register_bytes = 4;
    std::int64_t bytes = 0;
    for (const BlockSlot* block_slot : by_age_) {
        const Demand& demand = block_slot->launch->plan.demand;
        bytes += register_bytes * demand.regs * warp_size * std::popcount(block_slot->unfinished) + demand.smem();
    }
    return bytes;
}

void Residency::put_away(Cycle now) {
    for (BlockSlot* block_slot : by_age_) {
        if (block_slot->pause >= 0) resume(*block_slot, now);
        run_.blocks[block_slot->record].end = now;
        account(*block_slot->launch, -1);
        free_slots_ |= block_slot->slots;
    }
    // Moving the vector leaves each block where it is, so its warps' pointers to it stay good.
    saved_slots_ = std::exchange(block_slots_, std::vector<BlockSlot>(most_blocks_));
    saved_by_age_ = std::exchange(by_age_, {});
}

const std::vector<BlockSlot*>& Residency::bring_back(Cycle now) {
    block_slots_ = std::move(saved_slots_);
    by_age_ = std::move(saved_by_age_);
    for (BlockSlot* block_slot : by_age_) {
        open_record(*block_slot, run_.blocks[block_slot->record].id, now);
        account(*block_slot->launch, 1);
        free_slots_ &= ~block_slot->slots;
        warps_per_block_ = block_slot->launch->plan.occupancy.warps_per_block;
    }
    set_target(target_, now);
    return by_age_;
}

}  // namespace warpglass
