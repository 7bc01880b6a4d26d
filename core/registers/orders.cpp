#include "core/registers/orders.h"

#include <algorithm>
#include <functional>
#include <numeric>
#include <optional>
#include <set>

#include "core/support/enum_array.h"

namespace warpglass::registers {
namespace {

/// Lays out a block from its end to its start, and follows what is live.
class BackwardLayout {
public:
    using Steps = std::set<int, std::greater<>>;

    explicit BackwardLayout(const DataFlow& flow) : flow_(flow), followers_left_(flow.steps.size()) {
        for (const Step& step : flow.steps) {
            for (const int leader : step.leaders) ++followers_left_[leader];
        }
        for (int step = 0; step < count_of(flow.steps); ++step) {
            if (followers_left_[step] == 0) ready_.insert(step);
        }
        for (const Value& value : flow.values) {
            is_live_.push_back(value.is_live_after);
            if (value.is_live_after) live_ += value.size;
        }
        peak_ = live_;
    }

    /// The steps that may come just before those that are placed, the one that stands last first.
    const Steps& ready() const { return ready_; }
    double peak() const { return peak_; }

    /// How much more would be live before the step than after it.
    double growth_of(int step) const {
        double growth = 0;
        for (const int value : flow_.steps[step].reads) growth += is_live_[value] ? 0 : flow_.values[value].size;
        for (const int value : flow_.steps[step].writes) growth -= is_live_[value] ? flow_.values[value].size : 0;
        return growth;
    }

    /// The same, less what the steps that serve only this one would free if they came right before it.
    double growth_with_suppliers(int step) const {
        double growth = growth_of(step);
        for (const int index : flow_.steps[step].reads) {
            const Value& value = flow_.values[index];
            const bool has_supplier = !is_live_[index] && value.writer >= 0 && followers_left_[value.writer] == 1;
            if (has_supplier) growth += std::min(growth_of(value.writer) - value.size, 0.0);
        }
        return growth;
    }

    bool would_lack_predicate(int step) const {
        constexpr int spare_predicates = 3;  // of seven: the others serve loops and carries
        return predicates_ >= spare_predicates && std::ranges::any_of(flow_.steps[step].reads, [&](int value) {
                   return flow_.values[value].is_predicate && !is_live_[value];
               });
    }

    void place(int index) {
        const Step& step = flow_.steps[index];
        peak_ = std::max(peak_, live_ + step.room);
        live_ += growth_of(index);
        peak_ = std::max(peak_, live_);
        for (const int value : step.writes) set_live(value, false);
        for (const int value : step.reads) set_live(value, true);
        ready_.erase(index);
        for (const int leader : step.leaders) {
            --followers_left_[leader];
            if (followers_left_[leader] == 0) ready_.insert(leader);
        }
    }

private:
    void set_live(int index, bool is_live) {
        const Value& value = flow_.values[index];
        if (value.is_predicate && !value.is_live_after && is_live != is_live_[index]) predicates_ += is_live ? 1 : -1;
        is_live_[index] = is_live;
    }

    const DataFlow& flow_;
    std::vector<int> followers_left_;  ///< By step.
    Steps ready_;
    std::vector<bool> is_live_;  ///< By value.
    double live_ = 0;
    double peak_ = 0;
    int predicates_ = 0;
};

/// A step that takes no further register. So a load lands just before its first use, and two sums take a term that
/// they share one after the other.
std::optional<int> free_step(const BackwardLayout& layout) {
    constexpr double negligible = 0.3;
    constexpr int most_candidates = 200;  // bounds the time that a huge block takes
    for (const auto growth : {&BackwardLayout::growth_of, &BackwardLayout::growth_with_suppliers}) {
        int candidates = 0;
        for (const int step : layout.ready()) {
            if (std::invoke(growth, layout, step) <= negligible) return step;
            ++candidates;
            if (candidates == most_candidates) break;
        }
    }
    return std::nullopt;
}

/// Free steps where there are any, and else as it stands.
std::vector<int> thrifty_order(const DataFlow& flow) {
    BackwardLayout layout(flow);
    std::vector<int> order;
    while (!layout.ready().empty()) {
        order.push_back(free_step(layout).value_or(*layout.ready().begin()));
        layout.place(order.back());
    }
    std::ranges::reverse(order);
    return order;
}

/// The steps, by a key for each.
template <class Key>
std::vector<int> sorted_by(const std::vector<Key>& keys) {
    std::vector<int> order(keys.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](int step) { return keys[step]; });
    return order;
}

/// Each step as early as its leaders allow. The sums of a tile then advance together, and are done with each term
/// before they load the next.
std::vector<int> level_by_level(const DataFlow& flow) {
    std::vector<int> levels(flow.steps.size());
    for (int step = 0; step < count_of(levels); ++step) {
        for (const int leader : flow.steps[step].leaders) levels[step] = std::max(levels[step], levels[leader] + 1);
    }
    return sorted_by(levels);
}

enum class Direction : std::uint8_t { Forward, Backward };

/// All that one result needs, then what the next still needs, and so on. Where sums share their terms at different
/// turns, as a filter's do, the others can then take each term while one has it at hand. That works from one end only.
std::vector<int> result_by_result(const DataFlow& flow, Direction direction) {
    using Turn = std::pair<int, int>;  // the next step that stays in place, then the rank among the results before it
    const int count = count_of(flow.steps);
    const Turn none{count, count};
    std::vector<Turn> first_served(count, none);
    int next_in_place = count;
    for (int index = count - 1; index >= 0; --index) {
        const Step& step = flow.steps[index];
        if (step.kind == StepKind::Store || step.kind == StepKind::Fence) {
            next_in_place = index;
            first_served[index] = {index, count};
            continue;  // so each element of a store is a result of its own
        }
        const bool is_result = first_served[index] == none;
        if (is_result) first_served[index] = {next_in_place, direction == Direction::Forward ? index : -index};
        for (const int leader : step.leaders)
            first_served[leader] = std::min(first_served[leader], first_served[index]);
    }
    return sorted_by(first_served);
}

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

/// `order` lists the old numbers of the steps.
DataFlow reordered(const DataFlow& flow, const std::vector<int>& order) {
    std::vector<int> new_number(order.size());
    for (int place = 0; place < count_of(order); ++place) new_number[order[place]] = place;
    DataFlow result{.values = flow.values};
    for (Value& value : result.values) {
        if (value.writer >= 0) value.writer = new_number[value.writer];
    }
    for (const int old_number : order) {
        Step& step = result.steps.emplace_back(flow.steps[old_number]);
        for (int& leader : step.leaders) leader = new_number[leader];
    }
    return result;
}

}  // namespace

double peak_of(const DataFlow& flow) {
    BackwardLayout layout(flow);
    while (!layout.ready().empty()) layout.place(*layout.ready().begin());
    return layout.peak();
}

DataFlow in_frugal_order(const DataFlow& flow) {
    constexpr double few = 24;          // fewer would cost no less occupancy on any card
    constexpr double clear_gain = 1.5;  // ptxas strays far from the written order only for that
    DataFlow best = reordered(flow, thrifty_order(flow));
    if (peak_of(best) >= peak_of(flow)) best = flow;
    if (peak_of(best) < few) return best;
    double to_beat = peak_of(best) / clear_gain;
    for (const std::vector<int>& guide : {level_by_level(flow), result_by_result(flow, Direction::Forward),
                                          result_by_result(flow, Direction::Backward)}) {
        const DataFlow guided = reordered(flow, guide);
        DataFlow strayed = reordered(guided, thrifty_order(guided));
        const double peak = peak_of(strayed);
        if (peak >= to_beat) continue;
        to_beat = peak;
        best = std::move(strayed);
    }
    return best;
}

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
