#include "core/registers/frugal_order.h"

#include <numeric>
#include <optional>

#include "core/registers/backward_layout.h"

namespace warpglass::registers {
namespace {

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
    const double thrifty_peak = peak_of(best);
    const double written_peak = peak_of(flow);
    if (written_peak <= thrifty_peak) best = flow;
    const double plain_peak = std::min(thrifty_peak, written_peak);
    if (plain_peak < few) return best;
    double to_beat = plain_peak / clear_gain;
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

}  // namespace warpglass::registers
