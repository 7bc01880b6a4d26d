#include "core/registers/eager_order.h"

#include "core/registers/backward_layout.h"
#include "core/support/enum_array.h"

namespace warpglass::registers {
namespace {

/// In cycles. They were fitted to ptxas's counts, and are not any card's.
struct AssumedTiming {
    double latency = 0;
    double interval = 0;  ///< Until another step of its kind can start.
};

AssumedTiming assumed_timing(StepKind kind) {
    switch (kind) {
        case StepKind::Copy: return {};
        case StepKind::Integer: return {.latency = 5.2, .interval = 1.8};
        case StepKind::Float: return {.latency = 7, .interval = 1};
        case StepKind::Double: return {.latency = 18, .interval = 11};
        case StepKind::Special: return {.latency = 13, .interval = 12};
        case StepKind::NearLoad: return {.latency = 45, .interval = 1.4};
        case StepKind::FarLoad: return {.latency = 640, .interval = 1};
        case StepKind::Store: return {.latency = 4, .interval = 1.2};
        case StepKind::Fence:
        case StepKind::Count: break;
    }
    return {.latency = 60, .interval = 1};
}

/// Counts cycles back from the end of a block.
class BackwardClock {
public:
    explicit BackwardClock(const DataFlow& flow) : flow_(flow), read_at_(flow.steps.size(), -1) {}

    /// The nearest cycle that leaves the step its latency before its result is read.
    double cycle_for(int step) const {
        const StepKind kind = flow_.steps[step].kind;
        const double in_time = read_at_[step] < 0 ? 0 : read_at_[step] + assumed_timing(kind).latency;
        return std::max({now_, in_time, unit_free_at_[kind]});
    }

    void place(int index) {
        const Step& step = flow_.steps[index];
        const double cycle = cycle_for(index);
        now_ = step.kind == StepKind::Copy ? cycle : cycle + 1;
        unit_free_at_[step.kind] = cycle + assumed_timing(step.kind).interval;
        for (const int value : step.reads) {
            const int writer = flow_.values[value].writer;
            if (writer >= 0) read_at_[writer] = cycle;
        }
    }

private:
    const DataFlow& flow_;
    std::vector<double> read_at_;  ///< By step, when its result is first read; -1 for never.
    EnumArray<StepKind, double> unit_free_at_{};
    double now_ = 0;
};

/// The step that leaves the shortest wait. While a load's latency runs, others go between it and its use.
int soonest_step(const BackwardLayout& layout, const BackwardClock& clock) {
    constexpr int reach = 330;
    constexpr double per_step_passed = 0.011;  // it moves a step far only for a clear gain
    const int last = *layout.ready().begin();
    const auto rank = [&](int step) { return clock.cycle_for(step) + per_step_passed * (last - step); };
    int best = last;
    for (const int step : layout.ready()) {
        if (last - step > reach) break;
        if (rank(step) < rank(best) && !layout.would_lack_predicate(step)) best = step;
    }
    return best;
}

}  // namespace

double eager_peak(const DataFlow& flow) {
    BackwardLayout layout(flow);
    BackwardClock clock(flow);
    while (!layout.ready().empty()) {
        const int step = soonest_step(layout, clock);
        layout.place(step);
        clock.place(step);
    }
    return layout.peak();
}

}  // namespace warpglass::registers
