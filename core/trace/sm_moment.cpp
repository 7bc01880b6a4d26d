#include "core/trace/sm_moment.h"

#include <algorithm>
#include <bit>

#include "core/trace/queries.h"

namespace warpglass {
namespace {

/// Far more issues than an SM makes while one access is under way.
constexpr std::ptrdiff_t most_issues_looked_back = 32'768;

std::optional<int> next_pc(const std::vector<Span>& spans, int from) {
    for (int i = from; i < count_of(spans) && spans[i].state != WarpState::Absent; ++i) {
        if (spans[i].state == WarpState::Issued) return static_cast<int>(spans[i].pc);
    }
    return std::nullopt;
}

WarpMask logged(const SmLog& log, WarpMask slots) { return slots & first_warps(count_of(log.slots)); }

}  // namespace

std::optional<WarpMoment> warp_moment(const Run& run, const SmLog& log, int slot, Cycle cycle) {
    if (log.state_at(slot, cycle) == WarpState::Absent) return std::nullopt;
    const std::optional<int> block = block_in_slot(run, log.sm, slot, cycle);
    if (!block) return std::nullopt;
    const int index = log.span_at(slot, cycle);
    const Span& span = log.slots[slot][index];
    const auto [state, ends] = log.stretch_at(slot, cycle, log.to);
    return WarpMoment{.slot = slot,
                      .block = *block,
                      .state = state,
                      .next_pc = next_pc(log.slots[slot], index),
                      .awaited_pc = static_cast<int>(span.pc),
                      .level = span.level,
                      .state_ends = ends};
}

std::vector<Issue> issues_in_flight(const SmLog& log, Cycle cycle) {
    const auto last =
        std::ranges::upper_bound(log.issues, cycle, {}, [](const Issue& each) { return Cycle{each.cycle}; });
    const auto first = last - std::min(last - log.issues.begin(), most_issues_looked_back);
    std::vector<Issue> flying;
    for (auto issue = first; issue != last; ++issue) {
        if (Cycle{issue->done} > cycle || Cycle{issue->cycle} == cycle) flying.push_back(*issue);
    }
    return flying;
}

Cycle next_issue(const SmLog& log, WarpMask slots, Cycle cycle) {
    Cycle next = log.to;
    for (const int slot : Bits(logged(log, slots))) {
        if (log.state_at(slot, cycle + 1) == WarpState::Issued) return cycle + 1;
        const std::vector<Span>& spans = log.slots[slot];
        for (int i = log.span_at(slot, cycle) + 1; i < count_of(spans) && spans[i].start < next; ++i) {
            if (spans[i].state == WarpState::Issued) next = spans[i].start;
        }
    }
    return next;
}

std::optional<int> issuing_slot(const SmLog& log, WarpMask slots, Cycle cycle) {
    if (!log.covers(cycle)) return std::nullopt;
    for (const int slot : Bits(logged(log, slots))) {
        const int span = log.span_at(slot, cycle);
        if (span >= 0 && log.slots[slot][span].state == WarpState::Issued) return slot;
    }
    return std::nullopt;
}

WarpMask used_slots(const Run& run, int sm) {
    WarpMask used = 0;
    for (const int block : run.sm_blocks[sm]) used |= run.blocks[block].slots;
    return used;
}

WarpMask slots_of_scheduler(const Architecture& arch, int scheduler) {
    WarpMask slots = 0;
    for (const int slot : Bits(first_warps(arch.warp_slots()))) {
        if (slot % arch.schedulers == scheduler) slots |= warp_bit(slot);
    }
    return slots;
}

int warp_in_block(const BlockRecord& block, int slot) { return std::popcount(block.slots & first_warps(slot)); }

}  // namespace warpglass
