#include "core/analysis/checkers.h"

#include <algorithm>

#include "core/analysis/race_check.h"
#include "core/analysis/shuffle_check.h"
#include "core/analysis/uninitialized_check.h"

namespace warpglass {
namespace {

/// Whether `later` says nothing that `known` hasn't.
bool repeats(const Finding& later, const Finding& known) {
    const bool is_outranked = is_note(later.kind) && known.kind == FindingKind::Race;
    if (later.kind != known.kind && !is_outranked) return false;
    if (later.at.place == known.at.place) return true;
    // The same two lines, met in the other order.
    return later.other && known.other && later.at.place == known.other->place && later.other->place == known.at.place;
}

}  // namespace

Checkers::Checkers() {
    checkers_.push_back(make_race_check());
    checkers_.push_back(make_uninitialized_check());
    checkers_.push_back(make_shuffle_check());
}

std::vector<Listener*> Checkers::listeners() const {
    std::vector<Listener*> listeners;
    for (const auto& checker : checkers_) listeners.push_back(checker.get());
    return listeners;
}

std::vector<Finding> Checkers::findings() const {
    std::vector<Finding> all;
    for (const auto& checker : checkers_) {
        const std::vector<Finding> found = checker->findings();
        all.insert(all.end(), found.begin(), found.end());
    }
    std::ranges::stable_partition(all, [](const Finding& finding) { return !is_note(finding.kind); });
    std::vector<Finding> distinct;
    for (const Finding& finding : all) {
        const auto is_repeated = [&](const Finding& known) { return repeats(finding, known); };
        if (std::ranges::none_of(distinct, is_repeated)) distinct.push_back(finding);
    }
    return distinct;
}

}  // namespace warpglass
