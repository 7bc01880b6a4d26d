#include "core/trace/logs.h"

#include <algorithm>

namespace warpglass {

int SmLog::span_at(int slot, Cycle cycle) const {
    const std::vector<Span>& spans = slots[slot];
    const auto after = std::ranges::upper_bound(spans, cycle, {}, [](const Span& span) { return Cycle{span.start}; });
    return static_cast<int>(after - spans.begin()) - 1;
}

WarpState SmLog::state_at(int slot, Cycle cycle) const {
    const int span = covers(cycle) ? span_at(slot, cycle) : -1;
    return span < 0 ? WarpState::Absent : slots[slot][span].state;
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
    return cycles;
}

}  // namespace warpglass
