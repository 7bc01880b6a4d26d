#pragma once

#include <algorithm>
#include <functional>
#include <set>

#include "core/registers/data_flow.h"

namespace warpglass::registers {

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

}  // namespace warpglass::registers
