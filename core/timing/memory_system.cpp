#include "core/timing/memory_system.h"

#include <algorithm>
#include <bit>
#include <span>

#include "core/support/random.h"

namespace warpglass {
namespace {

constexpr std::uint64_t lines_per_chunk = 2;  // channels interleave every 256 B

}  // namespace

MemorySystem::MemorySystem(const Timing& timing, Activity& activity)
    : timing_(timing),
      activity_(activity),
      slice_free_(static_cast<std::size_t>(timing.dram_channels) * timing.l2_slices_per_channel),
      channel_free_(timing.dram_channels) {
    sets_per_slice_ = std::max<std::uint64_t>(1, timing.l2_bytes / line_bytes / timing.l2_ways / slice_free_.size());
    set_start_.resize(sets_per_slice_ * slice_free_.size());
}

void MemorySystem::set_clocks(const Clocks& clocks) {
    const double sector = sector_bytes * clocks.core / clocks.memory;
    const double channel = sector * timing_.dram_channels / timing_.dram_bytes_per_cycle();
    port_cycles_ = sector / timing_.port_bytes_per_cycle;
    slice_cycles_ = sector * count_of(slice_free_) / timing_.l2_bytes_per_cycle;
    read_cycles_ = channel / timing_.dram_read_efficiency;
    write_cycles_ = channel / timing_.dram_write_efficiency;
}

MemorySystem::Visit MemorySystem::visit(std::uint64_t line, double now, int sectors) {
    const std::uint64_t chunk = line / lines_per_chunk;
    const std::uint64_t row = chunk / slice_free_.size();
    // Hashing turns each row of chunks by its own amount: a stream still spreads evenly, and a stride does too.
    const std::uint64_t turn = timing_.hashed_addresses != 0 ? scramble(row) >> 32 : 0;
    const std::uint64_t slice = (chunk + turn) % slice_free_.size();
    const std::uint64_t in_slice = row * lines_per_chunk + line % lines_per_chunk;
    const std::uint64_t set_turn = timing_.hashed_addresses != 0 ? scramble(in_slice / sets_per_slice_) >> 32 : 0;

    std::uint32_t& start_of_set = set_start_[slice * sets_per_slice_ + (in_slice + set_turn) % sets_per_slice_];
    if (start_of_set == 0) {
        start_of_set = static_cast<std::uint32_t>(ways_.size()) + 1;
        ways_.resize(ways_.size() + timing_.l2_ways);
    }
    const std::span set(&ways_[start_of_set - 1], timing_.l2_ways);
    const Visit visit{set.front(), slice_free_[slice], channel_free_[slice % channel_free_.size()],
                      std::max(now, slice_free_[slice])};
    visit.slice_free = visit.start + sectors * slice_cycles_;
    activity_.l2_sectors += sectors;

    auto found = std::ranges::find(set, line + 1, &Way::tag);
    if (found == set.end()) {
        const int dirty = sector_count((--found)->dirty);
        if (dirty > 0) visit.channel_free = std::max(visit.channel_free, visit.start) + dirty * write_cycles_;
        activity_.dram_sectors += dirty;
        *found = {.tag = line + 1};
    }
    const Way used = *found;
    std::shift_right(set.begin(), found + 1, 1);
    set.front() = used;
    return visit;
}

/// A channel whose queue is full holds up its slices, hits and all.
void MemorySystem::push_back_from_dram(const Visit& visit) const {
    visit.slice_free = std::max(visit.slice_free, visit.channel_free - timing_.dram_queue);
}

MemoryReply MemorySystem::read(LineUse use, double now, int turns) {
    const int sectors = sector_count(use.sectors);
    const Visit at = visit(use.line, now, std::max(sectors, turns));
    const int missing = sector_count(use.sectors & ~at.way.valid);
    activity_.l2_load_sectors += sectors;
    activity_.l2_load_misses += missing;
    activity_.dram_sectors += missing;

    MemoryReply reply{at.start - timing_.l2_queue, at.start + (turns - 1) * slice_cycles_ + timing_.l2_latency};
    if (missing > 0) {
        const double start = std::max(at.start, at.channel_free);
        at.channel_free = start + missing * read_cycles_;
        at.way.valid |= use.sectors;
        at.way.filled_at = static_cast<std::uint32_t>(std::min(start + timing_.dram_latency, 0x1p32 - 1));
        push_back_from_dram(at);
    }
    if (at.way.filled_at > reply.done) reply = {reply.accepted, static_cast<double>(at.way.filled_at), Level::Dram};
    return reply;
}

MemoryReply MemorySystem::write(LineUse use, double now) {
    const Visit at = visit(use.line, now, sector_count(use.sectors));
    at.way.valid |= use.sectors;
    at.way.dirty |= use.sectors;
    push_back_from_dram(at);
    return {at.start - timing_.l2_queue, at.start + timing_.l2_latency};
}

}  // namespace warpglass
