#include "core/timing/memory_system.h"

#include <algorithm>
#include <limits>
#include <numeric>

#include "core/support/random.h"
#include "core/trace/run.h"

namespace warpglass {

MemorySystem::MemorySystem(const Timing& timing, Activity& activity)
    : timing_(timing), activity_(activity), l2_(timing), dram_(timing, activity), slice_free_(timing.l2_slices()) {}

void MemorySystem::set_clocks(const Clocks& clocks) {
    clock_ratio_ = clocks.core / clocks.memory;
    sector_cycles_ = sector_bytes * clock_ratio_ * timing_.l2_slices() / timing_.l2_bytes_per_cycle;
    dram_.set_clock_ratio(clock_ratio_);
}

void MemorySystem::serve(std::span<Outbox* const> outboxes) {
    if (!outboxes.empty()) call_tuned<&MemorySystem::serve_in_order>(*this, outboxes);
}

void MemorySystem::serve_in_order(std::span<Outbox* const> outboxes) {
    constexpr int look_ahead = 8;
    put_in_order(outboxes);
    const int count = count_of(arrivals_);
    for (int next = 0; next < count; ++next) {
        const Arrival& later = arrivals_[std::min(next + look_ahead, count - 1)];
        l2_.prefetch(later.set);
        prefetch(later.request);
        serve(arrivals_[next]);
    }
}

/// A counting sort by cycle, which keeps the order of the SMs within one.
void MemorySystem::put_in_order(std::span<Outbox* const> outboxes) {
    Cycle first = never;
    Cycle last = 0;
    for (const Outbox* outbox : outboxes) {
        first = std::min(first, outbox->requests.front().cycle);
        last = std::max(last, outbox->requests.back().cycle);
    }
    next_place_.assign(last - first + 2, 0);
    for (const Outbox* outbox : outboxes) {
        for (const L2Request& request : outbox->requests) ++next_place_[request.cycle - first + 1];
    }
    std::partial_sum(next_place_.begin(), next_place_.end(), next_place_.begin());
    arrivals_.resize(next_place_.back());
    for (Outbox* outbox : outboxes) {
        for (L2Request& request : outbox->requests) {
            int& place = next_place_[request.cycle - first];
            arrivals_[place] = {&request, outbox, l2_.set_of(request.use.line)};
            ++place;
        }
    }
}

double MemorySystem::slice_time_of(const L2Request& request) const {
    const int sectors = sector_count(request.use.sectors);
    switch (request.kind) {
        case RequestKind::Read: break;
        case RequestKind::Write:
            return sectors * sector_cycles_ *
                   (request.is_partial ? timing_.l2_partial_write_cost : timing_.l2_write_cost);
        case RequestKind::Atomic:
            return std::max(sectors * std::max(sector_cycles_, timing_.atomic_sector_cycles * clock_ratio_),
                            request.turns * std::max(sector_cycles_, timing_.atomic_lane_cycles * clock_ratio_));
    }
    return sectors * sector_cycles_;
}

void MemorySystem::serve(const Arrival& arrival) {
    L2Request& request = *arrival.request;
    Outbox& outbox = *arrival.outbox;
    const L2Cache::Lookup lookup = l2_.look_up(request.use.line, arrival.set);
    double& slice_free = slice_free_[lookup.slice];
    const double start = std::max({request.sent, outbox.held_until, slice_free});
    const double busy = slice_time_of(request);
    slice_free = start + busy;
    outbox.held_until = std::max(outbox.held_until, start - timing_.l2_queue);
    request.accepted = outbox.held_until;
    request.done = start + timing_.l2_latency + busy * (request.turns - 1) / request.turns;

    const int sectors = sector_count(request.use.sectors);
    Traffic& traffic = activity_.traffic[Link::L1ToL2];
    traffic.busy_cycles += busy;
    activity_.l2_sectors += sectors;
    if (request.brings_data) traffic.read_bytes += sectors * sector_bytes;
    if (request.kind != RequestKind::Read) traffic.written_bytes += sectors * sector_bytes;

    if (lookup.evicted.sectors != 0) dram_.write(lookup.slice, lookup.evicted, start);
    if (request.kind != RequestKind::Write) read(request, lookup, start);
    if (request.kind != RequestKind::Read) {
        lookup.way.valid |= request.use.sectors;
        lookup.way.dirty |= request.use.sectors;
    }
    if (!request.brings_data) last_acknowledgement_ = std::max(last_acknowledgement_, request.done);
    // A channel whose queue is full holds up its slices, hits and all.
    slice_free = std::max(slice_free, dram_.backlog_ends(lookup.slice) - timing_.dram_queue);
}

bool MemorySystem::is_fetched_by_others(std::uint64_t line) const {
    return timing_.l2_warm_share > 0 && Random(~line).fraction() < timing_.l2_warm_share;
}

void MemorySystem::read(L2Request& request, const L2Cache::Lookup& lookup, double start) {
    L2Cache::Way& way = lookup.way;
    if (is_fetched_by_others(request.use.line)) way.valid |= request.use.sectors;
    const auto missing = static_cast<std::uint8_t>(request.use.sectors & ~way.valid);
    activity_.l2_load_sectors += sector_count(request.use.sectors);
    activity_.l2_load_misses += sector_count(missing);
    if (missing != 0) {
        const std::uint8_t fetched = dram_.whole_bursts(missing);
        const double filled_at = dram_.read(lookup.slice, {request.use.line, fetched}, start);
        way.valid |= fetched;
        way.filled_at =
            static_cast<std::uint32_t>(std::min<double>(filled_at, std::numeric_limits<std::uint32_t>::max()));
    } else if (lookup.is_far) {
        request.done += timing_.l2_far_latency;
    }
    if (way.filled_at > request.done || missing != 0) {
        request.done = std::max<double>(request.done, way.filled_at);
        request.level = Level::Dram;
    }
}

}  // namespace warpglass
