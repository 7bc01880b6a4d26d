#include "core/trace/logs.h"

#include <algorithm>

namespace warpglass {

int SmLog::span_at(int slot, Cycle cycle) const {
    const std::vector<Span>& spans = slots[slot];
    const auto after = std::ranges::upper_bound(spans, cycle, {}, [](const Span& span) { return Cycle{span.start}; });
    return static_cast<int>(after - spans.begin()) - 1;
}

WarpState SmLog::state_at(int slot, Cycle cycle) const {
    return covers(cycle) ? stretch_at(slot, cycle, cycle + 1).first : WarpState::Absent;
}

std::pair<WarpState, Cycle> SmLog::stretch_at(int slot, Cycle cycle, Cycle limit) const {
    const int span = span_at(slot, cycle);
    const WarpState state = span < 0 ? WarpState::Absent : slots[slot][span].state;
    limit = std::min(limit, end_of(slot, span));
    if (state != WarpState::Throttled) return {state, limit};

    auto next = static_cast<std::size_t>(
        std::ranges::lower_bound(contested_cycles, cycle, {}, [](Cycle each) { return each; }) -
        contested_cycles.begin());
    const auto is_passed_over = [&](Cycle at) {
        while (next < contested_cycles.size() && contested_cycles[next] < at) ++next;
        return next < contested_cycles.size() && contested_cycles[next] == at &&
               (passed_over[next] & warp_bit(slot)) != 0;
    };
    const bool is_eligible = is_passed_over(cycle);
    Cycle end = cycle + 1;
    while (end < limit && is_passed_over(end) == is_eligible) ++end;
    return {is_eligible ? WarpState::Eligible : WarpState::Throttled, end};
}

Cycle SmLog::end_of(int slot, int span) const {
    return span + 1 < count_of(slots[slot]) ? std::min<Cycle>(slots[slot][span + 1].start, to) : to;
}

EnumArray<WarpState, int> SmLog::census(Cycle cycle) const {
    EnumArray<WarpState, int> counts;
    for (int slot = 0; slot < count_of(slots); ++slot) {
        if (const WarpState state = state_at(slot, cycle); state != WarpState::Absent) ++counts[state];
    }
    return counts;
}

StateCycles SmLog::totals() const {
    StateCycles cycles;
    for (int slot = 0; slot < count_of(slots); ++slot) {
        for (int i = 0; i < count_of(slots[slot]); ++i) {
            const Span& span = slots[slot][i];
            if (span.state != WarpState::Absent) cycles[span.state] += std::max<Cycle>(0, end_of(slot, i) - span.start);
        }
    }
    for (const WarpMask warps : passed_over) cycles[WarpState::Eligible] += std::popcount(warps);
    cycles[WarpState::Throttled] -= cycles[WarpState::Eligible];
    return cycles;
}

}  // namespace warpglass
