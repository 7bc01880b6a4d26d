#include "core/simulation/analysis.h"

#include "core/analysis/checkers.h"
#include "core/driver/untimed.h"

namespace warpglass {

Result<Analysis> analyze(const Plan& plan, const AnalysisOptions& options) {
    const Checkers checkers;
    AccessProfile profile;
    std::vector<Listener*> listeners;
    if (options.checks) listeners = checkers.listeners();
    if (options.profiles) listeners.push_back(&profile);

    // No timed run within the cycle limit could issue more than this.
    UntimedOptions driver{.most_instructions =
                              plan.scenario.max_cycles * plan.gpu.timing.sms * plan.gpu.arch.schedulers};
    if (options.is_cancelled) driver.should_continue = [&](std::int64_t) { return !options.is_cancelled(); };

    return run_untimed(plan, driver, listeners).map([&](const UntimedRun& run) {
        Analysis analysis{run.fault, checkers.findings()};
        for (int index = 0; index < count_of(plan.launches); ++index) {
            analysis.line_costs.push_back(profile.by_line(index, *plan.launches[index].kernel));
        }
        return analysis;
    });
}

}  // namespace warpglass
