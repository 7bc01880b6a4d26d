#include "core/simulation/simulate.h"

#include <new>
#include <optional>

#include "core/timing/chip.h"

namespace warpglass {
namespace {

constexpr std::int64_t slice_of_work = 10'000;

template <class HasEnough>
Result<Run> run_until(const std::shared_ptr<const Plan>& plan, const Watch& watch, const Observer& observer,
                      HasEnough has_enough) {
    if (plan->obstacle) return failure(*plan->obstacle);
    try {
        std::optional<Chip> chip(std::in_place, plan, watch, observer.listeners, Pace::SkipsIdleCycles,
                                 observer.threads);
        Cycle published_until = 0;
        // Each snapshot is a copy, so they come at growing intervals.
        for (std::int64_t slices = 1, next_snapshot = 1; !chip->is_over(); ++slices) {
            if (observer.report_progress) observer.report_progress(chip->progress());
            const bool is_stopped = observer.should_continue && !observer.should_continue(chip->now());
            if (is_stopped && observer.keeps_stopped_run) break;
            if (is_stopped) return failure(problem(ProblemKind::Cancelled));
            chip->advance(slice_of_work);
            if (chip->is_spoiled()) chip.emplace(plan, watch, observer.listeners);
            if (chip->is_over() || has_enough(*chip, slices * slice_of_work)) break;
            if (observer.publish && slices >= next_snapshot && chip->now() > published_until) {
                observer.publish(chip->snapshot());
                published_until = chip->now();
                next_snapshot = 2 * slices;
            }
        }
        return chip->finish();
    } catch (const std::bad_alloc&) {
        return failure(problem(ProblemKind::OutOfMemory));
    }
}

Result<std::shared_ptr<const Plan>> shared_plan(const Scenario& scenario) {
    return make_plan(scenario).map([](Plan plan) { return std::make_shared<const Plan>(std::move(plan)); });
}

}  // namespace

Result<Run> simulate(const std::shared_ptr<const Plan>& plan, const Watch& watch, const Observer& observer) {
    return run_until(plan, watch, observer, [](const Chip&, std::int64_t) { return false; });
}

Result<Run> simulate(const Scenario& scenario, const Watch& watch, const Observer& observer) {
    return shared_plan(scenario).and_then([&](const auto& plan) { return simulate(plan, watch, observer); });
}

Result<Run> replay(const std::shared_ptr<const Plan>& plan, const Watch& watch, const Observer& observer) {
    return run_until(plan, watch, observer, [](const Chip& chip, std::int64_t) { return chip.has_recorded_all(); });
}

Result<Run> probe(const Scenario& scenario, std::int64_t work) {
    return shared_plan(scenario).and_then([&](const auto& plan) {
        return run_until(plan, {}, {}, [&](const Chip&, std::int64_t done) { return done >= work; });
    });
}

}  // namespace warpglass
